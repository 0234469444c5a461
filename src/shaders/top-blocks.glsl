// Draws walls and roofs into the plan. Each channel keeps its greatest value.
#include "lib/map-art.glsl"
#include "lib/frame.glsl"
#include "lib/plan.glsl"
#include "records/top.glsl"

uniform sampler2D u_blocks;

varying vec2 v_place;

#ifdef VERTEX
void main() {
  loadBlockRecord(u_blocks, quadIndex());
  v_place = mix(block_bounds.xy, block_bounds.zw, quadCorner());
  gl_Position = vec4((v_place - u_planArea.xy) / u_planArea.zw * 2.0 - 1.0, 0.0, 1.0);
}
#else
layout(location = 0) out vec4 o_plan;
layout(location = 1) out vec4 o_roofs;  // the top of what stops the rain, and of an unseen roof

const float OUTLINE_STEPS = 48.0;
// A thing is as thick as this everywhere, in texels, so that no step of a shadow passes it.
const float THINNEST = 3.0;

// In metres. What is painted lower than this over open ground is the thing's round foot, and no overhang.
const float LOWEST_OVERHANG = 1.1;

// Art that lies on a texel's very middle would flip in and out as the plan moves.
vec2 place() {
  return v_place + 0.1 * u_planLimits.z;
}

// An upright outline is given a body that narrows and sinks away from the eye, so that it has a shape from the side too.
vec2 heightsOfOutline() {
  float back = max(block_bounds.w - place().y - THINNEST * u_planLimits.z, 0.0);
  float stride = (block_heights.y - block_heights.x) / OUTLINE_STEPS;
  vec2 heights = vec2(PLAN_CEILING, 0.0);
  for (float i = 0.5; i < OUTLINE_STEPS; i++) {
    float shown = block_heights.x + i * stride;
    vec2 frame = vec2(place().x, shown - block_bounds.w);
    bool isInside = isInOutline(frame - vec2(0.55 * back, 0.0)) && isInOutline(frame + vec2(0.55 * back, 0.0));
    if (isInside) heights = vec2(min(heights.x, shown - 0.5 * stride), shown + 0.5 * stride);
  }
  return vec2(max(heights.x - 0.5 * back, 0.0), heights.y - 0.5 * back);
}

// A painted top is no higher than a few times its width, or a fence that runs down the screen would shade like a wall.
float tallestAt(vec2 frame) {
  float width = 0.0;
  for (float x = -0.9; x < 1.0; x += 0.2) width += 0.2 * float(isInOutline(frame + vec2(x, 0.0)));
  return width > 0.7 ? PLAN_CEILING : 2.0 * width;
}

void main() {
  s_artRect = block_artRect;
  s_artUvs = block_artUvs;
  vec2 heights = block_isOutline > 0.0 ? heightsOfOutline() : block_heights;
  bool isWhole = block_isOutline > 0.0 || block_shownAt == PLAN_CEILING;
  vec2 foot = vec2(place().x, -place().y);
  vec2 shown = foot + vec2(0.0, block_shownAt);
  if (heights.y < heights.x || !(isWhole || isInOutline(shown))) discard;
  bool isBehindFront = block_bounds.w - place().y > THINNEST * u_planLimits.z || !isWhole;
  if (block_isOnItsArt > 0.0 && heights.x < LOWEST_OVERHANG) {
    if (!isInOutline(foot)) discard;
    if (isBehindFront) heights.y = min(heights.y, tallestAt(foot));
  }
  if (!isWhole && heights.x == 0.0) heights.y = min(heights.y, tallestAt(shown));
  bool hangs = block_isOutline + heights.x > 0.0;
  o_plan = block_stopsLight * (hangs ? vec4(0.0, heights.y, PLAN_CEILING - heights.x, 0.0) : vec4(heights.y, vec3(0.0))) / PLAN_METERS;
  o_roofs = vec4(block_cover, 0.0, 0.0) / PLAN_METERS;
}
#endif
