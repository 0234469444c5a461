// Hot air and shock waves, in three passes over the same quads. The first sums how far they shift the picture, BEND
// reads the picture so shifted, and BACK puts that in its place.
#include "lib/noise.glsl"
#include "lib/solid.glsl"
#include "records/refractor.glsl"

uniform sampler2D u_refractors;
uniform sampler2D u_shifts;  // right, up, left and down, since a target without floats holds no sign
uniform sampler2D u_scene;
uniform sampler2D u_bent;

varying vec2 v_offset;  // from -1 to 1
varying vec3 v_world;

// As a share of the frame's half height.
const float LARGEST_SHIFT = 0.12;

#ifdef VERTEX
void main() {
  loadRefractorRecord(u_refractors, quadIndex());
  v_offset = quadCorner() * 2.0 - 1.0;
  v_world = refractor_center + vec3(v_offset * refractor_halfSize + vec2(v_offset.y * refractor_skew, 0.0), 0.0);
  gl_Position = clipFromWorld(v_world);
}
#else
out vec4 o_color;

// Two sizes of eddy, which rise at 1.5 and 2 m/s. Whole numbers of cells keep them seamless where the phases wrap.
vec2 hazeShift() {
  vec2 at = vec2(v_world.x + u_phase.x, v_world.y);
  vec2 broad = valueNoise(vec2(5.0, 4.0) * (at - vec2(0.0, 1.5 * u_phase.y))).xy - 0.5;
  vec2 fine = valueNoise(vec2(11.0, 9.0) * (at - vec2(0.0, 2.0 * u_phase.y)) + broad).zw - 0.5;
  float up = 0.5 + 0.5 * v_offset.y;
  float inside = 1.0 - smoothstep(0.1, 1.0, abs(v_offset.x) / mix(0.7, 1.0, up));
  return (1.3 * broad + 0.7 * fine) * inside * smoothstep(0.0, 0.12, up) * (1.0 - smoothstep(0.35, 1.0, up));
}

// A shell of dense air with thin air behind it: one swing out and one back.
vec2 waveShift() {
  float off = length(v_offset);
  float behind = clamp((1.0 - off) / refractor_shell, 0.0, 1.0);
  return v_offset / max(off, 1e-4) * sin(2.0 * PI * behind) * sin(PI * behind) * 1.3;
}

void main() {
#if defined(BACK)
  o_color = texelFetch(u_bent, ivec2(gl_FragCoord.xy), 0);
#elif defined(BEND)
  vec2 frame = frameFromWorld(v_world);
  vec4 sum = min(textureLod(u_shifts, 0.5 + 0.5 * clipFromFrame(frame), 0.0), 1.0);
  vec2 shift = (sum.xy - sum.zw) * LARGEST_SHIFT * u_frame.y;
  // What stands before the hot air must not be smeared into it.
  if (spriteZAt(frame + shift) > v_world.z + 0.3) shift = vec2(0.0);
  o_color = textureLod(u_scene, gl_FragCoord.xy * u_pixels.zw + 0.5 * shift / u_frame.xy, 0.0);
#else
  if (spriteZAt(frameFromWorld(v_world)) > v_world.z + 0.3) discard;
  vec2 shift = (refractor_shell > 0.0 ? waveShift() : hazeShift()) * refractor_shift / (spreadAt(v_world.z) * LARGEST_SHIFT * u_frame.y);
  o_color = max(vec4(shift, -shift), 0.0);
#endif
}
#endif
