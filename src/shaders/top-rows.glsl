// What stands round each lamp of a plan. A lamp has a row of SHADOW_LINES lines, and each line PLAN_BOXES texels, from
// near to far. A texel is a box in the line's upright plane: where it begins and ends, its underside and its top.
#define LIGHTS_IN_LOOP
#include "lib/level-shadow.glsl"
#include "lib/screen.glsl"

uniform sampler2D u_roofs;

#ifndef VERTEX
out vec4 o_box;

// A lamp's own post or wall is within this of it, in metres.
const float LAMP_HOUSING = 0.4;
const float MOST_STEPS = 96.0;

// The underside and the top of what is at a place. Within a lamp's housing only a roof counts.
vec2 heightsAt(vec2 place, float along) {
  vec3 here = PLAN_METERS * onPlan(u_plan, place).rgb;
  vec2 heights = here.r > 0.0 ? vec2(-1.0, max(here.r, here.g)) : vec2(PLAN_CEILING - here.b, here.g);
  bool isRoof = heights.x > light_position.y && onPlan(u_roofs, place).r > 0.0;
  return along > LAMP_HOUSING || isRoof ? heights : vec2(0.0);
}

void main() {
  loadLightRecord(u_lights, int(gl_FragCoord.y));
  float line = floor(gl_FragCoord.x / PLAN_BOXES);
  float boxesBefore = floor(gl_FragCoord.x) - line * PLAN_BOXES;
  bool isLast = boxesBefore == PLAN_BOXES - 1.0;
  vec2 heading = vec2(cos(2.0 * PI * line / SHADOW_LINES), sin(2.0 * PI * line / SHADOW_LINES));
  float reach = light_kind == KIND_DISTANT ? 0.0 : min(reachOfRow(), PLAN_METERS);
  float stride = max(2.0 * u_planLimits.z, reach / MOST_STEPS);
  float hidden = -1e9;  // the steepest slope from the lamp that is wholly in shadow
  vec4 box = vec4(0.0);
  for (float along = 0.0; along < reach; along += stride) {
    vec2 heights = heightsAt(light_position.xz + heading * along, along);
    float slope = (heights.y - light_position.y) / (along + 1e-3);
    bool isThere = heights.y > max(heights.x, 0.0);
    bool goesOn = isThere && box.w > 0.0 && along < box.y + 1.5 * stride && all(lessThan(abs(heights - box.zw), vec2(0.5)));
    if (goesOn) box = vec4(box.x, along, min(box.z, heights.x), max(box.w, heights.y));
    else if (isThere && slope > hidden) {
      // The last texel takes the highest of all that are left, so that no wall is ever lost.
      if (box.w > 0.0 && --boxesBefore < 0.0 && !isLast) break;
      if (boxesBefore >= 0.0 || heights.y > box.w) box = vec4(along, along, heights);
    }
    if (isThere && heights.x < 0.1) hidden = max(hidden, slope);
    if (light_position.y + hidden * along > u_planLimits.x && along > box.y + stride) break;
  }
  // A roof reaches to whatever comes after it, or light would rise between two steps.
  if (box.z > 0.0) box.y += 1.5 * stride;
  o_box = boxesBefore > 0.0 ? vec4(0.0) : max(box, 0.0) / PLAN_METERS;
}
#endif
