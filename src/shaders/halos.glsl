// The heart of each lamp's glow, where there is no light buffer to hold it: in a mirror (the variant MIRROR), or on a
// device without float targets.
#include "lib/air.glsl"
#include "lib/glow.glsl"
#include "lib/reflection.glsl"
#include "lib/surfaces.glsl"

varying vec2 v_offset;  // from -1 to 1
varying vec3 v_world;
flat varying vec4 v_toEye;  // and the strength

#ifdef VERTEX
void main() {
  loadLightRecord(u_lights, quadIndex());
  v_offset = quadCorner() * 2.0 - 1.0;
  v_world = light_position + vec3(v_offset * min(0.5 * light_range, 2.5), 0.0);
  bool isShown = light_kind == KIND_BULB && light_glow * light_bulb > 0.0 && spreadAt(light_position.z) > NEAREST_SPREAD;
#ifdef MIRROR
  float base = baseFor(levelAt(light_position.x).height);
  isShown = isShown && beforeMirror(light_position, base) > 0.05;
  vec3 end = onMirror(light_position, base);
  gl_Position = clipInMirror(frameFromWorld(reflected(v_world, base)));
#else
  vec3 end = eyeFrom(light_position, towardEye(frameFromWorld(light_position)));
  gl_Position = clipFromWorld(v_world);
#endif
  float extinction = light_extinction + bankDepth(light_position, light_position + vec3(0.0, 0.0, 1.0));
  float strength = isShown ? GLOW_SHARE * light_glow * extinction * transmittance(light_position, end) * shareInSight(light_position) : 0.0;
  v_toEye = vec4(normalize(end - light_position + 1e-5), strength);
  if (strength * (light_roundCandela + light_beamCandela) * luminance(light_color) < 0.002) gl_Position = NOWHERE;
}
#else
#include "lib/outputs.glsl"

void main() {
  float fade = 1.0 - smoothstep(0.15, 1.0, length(v_offset));
  if (fade == 0.0) discard;
  Fan fan = fanOf(v_world - v_toEye.xyz * light_range, v_toEye.xyz, 2.0 * light_range, 3.0 * u_frame.w);
  o_color = vec4(min(light_color * (v_toEye.w * fade * luxBetween(fan, fan.ends)), BRIGHTEST), 0.0);
#ifdef MIRROR
  o_height = vec4(0.0);
#endif
}
#endif
