// What any water over a floor does to the picture.
#include "lit.glsl"
#include "material.glsl"
#include "mirror.glsl"
#include "ripples.glsl"
#include "tone.glsl"

uniform float u_daylight;  // 0 for an eye adapted to lamps, 1 for one adapted to the day

const vec3 PAINTED_WATER_HUE = vec3(0.68, 0.75, 0.9);
const vec3 PAINTED_SKY_HUE = vec3(0.7, 2.8, 7.0);

// `slope` is the gloss's, less the floor's own.
vec3 withMirror(vec3 color, vec2 frame, vec2 slope, float roughness, vec3 toEye, float water) {
  float smoothness = 1.0 - smoothstep(0.03, ROUGHEST_MIRROR, roughness);
  if (smoothness == 0.0) return color;
  float share = min(fresnel(dot(normalOfSlope(slope), toEye)) * mix(NIGHT_MIRROR_GAIN, DAY_MIRROR_GAIN, u_daylight * (1.0 - 0.65 * water)), 1.0) * smoothness;
  // Art has few pixels, and a picture that waves bend as far as they should is only noise in them.
  vec3 seen = mirrored(frame, slope / ringScale(), roughness / mix(1.0, ringScale(), water), toEye);
  if (!IS_PAINTED) return mix(color, seen, share);
  // Water takes the red out of all that it mirrors, lights aside. Otherwise a red roof in a puddle reads as blood.
  vec3 cooled = vec3(min(seen.r, 1.5 * max(seen.g, seen.b)), seen.gb) * PAINTED_WATER_HUE + 0.05 * luminance(u_leastSky) * PAINTED_SKY_HUE;
  seen = mix(seen, cooled, water * (1.0 - smoothstep(1.1, 2.5, peakOf(seen) * HEADROOM)));
  return mix(color, seen, max(share * mix(0.5, 1.0, water), PAINTED_LEAST_MIRROR * water * smoothness));
}

// The steep sides of a ring are finer than the grid. They catch lamps that the slope it holds would miss.
vec3 crestLight(vec2 slope, Lit lit) {
  float steepness = max(-slope.y, 0.4 * slope.y) + 0.4 * abs(slope.x);
  float share = IS_PAINTED ? PAINTED_CREST_GAIN * smoothstep(0.012, 0.07, steepness) : CREST_GAIN * smoothstep(0.01, 0.16, steepness);
  return (0.6 * lit.light + u_openLight) * share;
}
