// The tops and fronts of top maps. The plain variant finds what shows at each pixel, and how wet it is.
// MIRROR turns each about its own foot, and ART draws raised cells with their map's own picture.
#include "lib/lit.glsl"
#include "lib/map-art.glsl"
#include "lib/reflection.glsl"
#include "lib/tone.glsl"
#include "lib/top-art.glsl"
#include "records/top.glsl"

uniform sampler2D u_topFaces;
uniform sampler2D u_roofs;

varying vec3 v_world;

#ifdef VERTEX
void main() {
  loadTopRecord(u_topFaces, quadIndex());
  vec2 corner = quadCorner();
  v_world = vec3(mix(top_span.x, top_span.y, corner.x), mix(top_lower, top_upper, corner.y));
  vec2 frame = frameFromWorld(v_world);
  bool isRaised = top_upper.x > 0.0;
#ifdef MIRROR
  // A painted roof slopes away, so from below it shows much shortened.
  float rise = v_world.y + 0.4 * (top_footZ - v_world.z);
  gl_Position = top_isMirrored > 0.0 ? clipInMirror(vec2(frame.x, -top_footZ - rise)) : NOWHERE;
  gl_Position.z = depthAt(top_footZ);
#elif defined(ART)
  gl_Position = isRaised ? clipInArt(frame) : NOWHERE;
#else
  // Of what shows at one pixel, the highest is the nearest. Of floors at one height, the later wins.
  gl_Position = vec4(clipFromFrame(frame), -(abs(v_world.y) + top_order) / 128.0, 1.0);
#endif
}
#elif defined(MIRROR)
#include "lib/outputs.glsl"

void main() {
  s_artRect = top_artRect;
  s_artUvs = top_artUvs;
  vec2 frame = frameFromWorld(v_world);
  vec4 art = hasMapArt() ? mapArtAt(frame) : artAt(frame);
  if (art.a < 0.7) discard;
  vec3 normal = top_isFront > 0.0 ? vec3(0.0, 0.0, 1.0) : vec3(0.0, 1.0, 0.0);
  Lit lit = litFromCell(sampleVolume(v_world + 0.5 * normal), normal, WALL_ROUNDNESS);
  vec3 albedo = colorFromTexel(art, hasMapArt() ? u_mapArtForm : vec3(0.0));
  albedo = mix(albedo, vec3(0.85), (1.0 - top_isFront) * top_open.w);
  o_color = vec4(throughAir(underLight(albedo, lit.light + skyLightOn(normal)), v_world, eyeFrom(v_world, towardEye(frame))), 1.0);
  o_height = vec4(packedHeight(frame.y + top_footZ), 0.0, 0.0, 1.0);
}
#elif defined(ART)
out vec4 o_color;

const float FRONT_SHADE = 0.72;

// A front repeats its cell's picture from the top down.
void main() {
  s_artRect = u_laidRect;
  float back = top_isFront * top_cell * (1.0 - fract((top_upper.x - v_world.y) / top_cell));
  o_color = mapArtAt(vec2(v_world.x, back - v_world.z));
  o_color.rgb *= mix(1.0, FRONT_SHADE, top_isFront);
}
#else
layout(location = 0) out vec4 o_relief;  // height, whether it is a front, its `water`, and whether it is the upper edge of a front
layout(location = 1) out vec4 o_wet;     // gloss, darkening, the share in puddles, and the share under snow

void main() {
  s_artRect = top_artRect;
  s_artUvs = top_artUvs;
  vec2 frame = frameFromWorld(v_world);
  bool isFloor = top_upper.x == top_lower.x && top_isMirrored + top_isFront == 0.0 && top_upper.x >= 0.0;
  if (!isFloor && !isInOutline(frame)) discard;
  o_relief = vec4(v_world.y / PLAN_METERS, top_isFront, top_water, top_isFront > 0.0 && !isInOutline(frame + vec2(0.0, 0.17)));
  o_wet = top_open;
  float roof = PLAN_METERS * onPlan(u_roofs, v_world.xz + vec2(0.0, 0.1 * top_isFront)).r;
  if (v_world.y >= 0.0 && roof > v_world.y + 0.05) o_wet = top_covered;
}
#endif
