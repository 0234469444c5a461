// What any water over a floor does to the picture.
#include "lit.glsl"
#include "material.glsl"
#include "mirror.glsl"
#include "tone.glsl"

uniform float u_daylight;  // 0 for an eye adapted to lamps, 1 for one adapted to the day

// `slope` is the gloss's, less the floor's own.
vec3 withMirror(vec3 color, vec2 frame, vec2 slope, float roughness, vec3 toEye, float water) {
  float smoothness = 1.0 - smoothstep(0.03, ROUGHEST_MIRROR, roughness);
  if (smoothness == 0.0) return color;
  float share = min(fresnel(dot(normalOfSlope(slope), toEye)) * mix(NIGHT_MIRROR_GAIN, DAY_MIRROR_GAIN, u_daylight * (1.0 - 0.65 * water)), 1.0) * smoothness;
  return mix(color, mirrored(frame, slope, roughness, toEye), share);
}

// The steep sides of a ring are finer than the grid. They catch lamps that the slope it holds would miss.
vec3 crestLight(vec2 slope, Lit lit) {
  return (0.6 * lit.light + u_openLight) * (CREST_GAIN * smoothstep(0.01, 0.16, max(-slope.y, 0.4 * slope.y) + 0.4 * abs(slope.x)));
}
