// The sources themselves, at their true size and brightness. The variant MIRROR draws them into a mirror picture,
// but for bulbs in a floor's, which are streaks instead.
#include "lib/air.glsl"
#include "lib/light.glsl"
#include "lib/reflection.glsl"

varying vec2 v_offset;  // in half heights
flat varying vec4 v_shine;  // and how far along the straight part of a tube runs

// Far above white already; more would only make the bloom flicker as the bulb crosses pixels.
const float BRIGHTEST_BULB = 120.0;
// A painted top view goes without bloom, so each bulb has a halo of its own, out to so many of its radii.
const float HALO_RADII = 7.0;

#ifdef VERTEX
void main() {
  loadLightRecord(u_lights, quadIndex());
  loadLightRest(u_lights, quadIndex());
  bool isArea = light_kind == KIND_AREA;
  vec2 halfSize = max(isArea ? light_halfSize : vec2(1.25 * light_radius), 1.5 * u_frame.w * spreadAt(light_position.z));
  float straight = light_kind == KIND_LINE ? light_halfSize.x : 0.0;
  vec2 offset = (quadCorner() * 2.0 - 1.0) * (halfSize * (IS_PAINTED && HAS_PLAN && !isArea ? HALO_RADII : 1.0) + vec2(straight, 0.0));
  v_offset = offset / halfSize;
  vec3 world = light_position + vec3(mat2(light_rotation, -light_rotation.y, light_rotation.x) * offset, 0.0);
  bool isShown = light_kind != KIND_DISTANT && light_bulb > 0.0;
#ifdef MIRROR
  float base = baseFor(levelAt(light_position.x).height);
  bool showsInFloor = light_kind != KIND_BULB && spreadAt(light_position.z) > NEAREST_SPREAD;
  isShown = isShown && beforeMirror(light_position, base) > 0.05 && (isInPane() || showsInFloor);
  vec3 end = onMirror(light_position, base);
  gl_Position = clipInMirror(frameFromWorld(reflected(world, base)));
#else
  isShown = isShown && spreadAt(light_position.z) > NEAREST_SPREAD;
  vec3 end = eyeFrom(light_position, towardEye(frameFromWorld(light_position)));
  gl_Position = clipFromWorld(world) - vec4(0.0, 0.0, DEPTH_NUDGE, 0.0);
#endif
  if (!isShown) gl_Position = NOWHERE;
  vec3 toEye = normalize(end - light_position + vec3(0.0, 0.0, 1e-5));
  float seenArea = halfSize.y * (isArea ? 4.0 * halfSize.x * max(abs(toEye.z), 0.05) : 0.64 * PI * halfSize.x + 3.0 * straight);
  vec3 shine = light_color * (light_bulb * PI * candelaToward(toEye) / seenArea * transmittance(light_position, end));
  v_shine = vec4(shine * min(1.0, BRIGHTEST_BULB / max(luminance(shine), 1e-6)), straight / halfSize.x);
}
#else
#include "lib/outputs.glsl"

void main() {
  float fromCore = length(vec2(max(abs(v_offset.x) - v_shine.w, 0.0), v_offset.y));
  float edge = light_kind == KIND_AREA ? 1.0 : 1.0 - smoothstep(0.6, 1.0, fromCore);
  float halo = IS_PAINTED && HAS_PLAN ? max(1.0 - fromCore / HALO_RADII, 0.0) : 0.0;
  o_color = vec4(v_shine.rgb * (edge * edge + 0.03 * halo * halo / (1.0 + 0.5 * fromCore * fromCore)), 0.0);
#ifdef MIRROR
  o_height = vec4(0.0);
#endif
}
#endif
