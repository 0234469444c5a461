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
  loadLight(quadIndex());
  v_offset = quadCorner() * 2.0 - 1.0;
  v_world = l_place.xyz + vec3(v_offset * min(0.5 * l_place.w, 2.5), 0.0);
  bool isShown = l_aim.w == KIND_BULB && l_look.x * l_look.y > 0.0 && spreadAt(l_place.z) > NEAREST_SPREAD;
#ifdef MIRROR
  float base = baseFor(levelAt(l_place.x).x);
  isShown = isShown && beforeMirror(l_place.xyz, base) > 0.05;
  vec3 end = onMirror(l_place.xyz, base);
  gl_Position = clipInMirror(frameFromWorld(reflected(v_world, base)));
#else
  vec3 end = eyeFrom(l_place.xyz, towardEye(frameFromWorld(l_place.xyz)));
  gl_Position = clipFromWorld(v_world);
#endif
  float extinction = l_look.w + bankDepth(l_place.xyz, l_place.xyz + vec3(0.0, 0.0, 1.0));
  float strength = isShown ? GLOW_SHARE * l_look.x * extinction * transmittance(l_place.xyz, end) * shareInSight(l_place.xyz) : 0.0;
  v_toEye = vec4(normalize(end - l_place.xyz + 1e-5), strength);
  if (strength * (l_beam.x + l_beam.y) * luminance(l_color.rgb) < 0.002) gl_Position = NOWHERE;
}
#else
#include "lib/outputs.glsl"

void main() {
  float fade = 1.0 - smoothstep(0.15, 1.0, length(v_offset));
  if (fade == 0.0) discard;
  Fan fan = fanOf(v_world - v_toEye.xyz * l_place.w, v_toEye.xyz, 2.0 * l_place.w, 3.0 * u_frame.w);
  o_color = vec4(min(l_color.rgb * (v_toEye.w * fade * luxBetween(fan, fan.ends)), BRIGHTEST), 0.0);
#ifdef MIRROR
  o_height = vec4(0.0);
#endif
}
#endif
