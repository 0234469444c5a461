// Multiplies the picture by the shading of prints in the snow: a hollow, dark on its far wall, inside a bright rim.
// The variant RIMS comes first, so that where prints overlap, the hollows run together into a trail.
#include "lib/level.glsl"
#include "lib/noise.glsl"

uniform sampler2D u_prints;

varying vec2 v_offset;  // in radii
flat varying vec2 v_print;  // a chance, and how deep the snow is from 0 to 1

const float RIM = 1.7;

#ifdef VERTEX
void main() {
  vec4 print = texel(u_prints, quadIndex());  // x, z, radius, depth
  v_offset = (quadCorner() * 2.0 - 1.0) * RIM;
  v_print = vec2(fract(print.y * 37.0 + (print.x + u_phase.x) * 0.25) * 200.0, print.w);
  vec2 place = print.xy + v_offset * print.z * vec2(1.0, 1.25);
  gl_Position = clipFromWorld(vec3(place.x, levelAt(place.x).x + 0.01, place.y));
  if (spreadAt(print.y + 3.0 * print.z) < NEAREST_SPREAD) gl_Position = NOWHERE;
}
#else
out vec4 o_shade;

void main() {
  float off = length(v_offset) * (0.8 + 0.5 * valueNoise(v_offset * 1.6 + v_print.x).r);
#ifdef RIMS
  o_shade = vec4(vec3(1.0 + 0.09 * v_print.y * (1.0 - smoothstep(1.0, RIM, off))), 1.0);
#else
  float hollow = (1.0 - smoothstep(0.65, 1.05, off)) * (0.75 - 0.3 * v_offset.y);
  o_shade = vec4(mix(vec3(1.0), vec3(0.52, 0.57, 0.7), hollow * v_print.y), 1.0);
#endif
}
#endif
