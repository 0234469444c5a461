// What any water over a floor does to the picture.
#include "lit.glsl"
#include "material.glsl"
#include "mirror.glsl"
#include "tone.glsl"

uniform float u_daylight;  // 0 for an eye adapted to lamps, 1 for one adapted to the day

const vec3 PAINTED_WATER_HUE = vec3(0.25, 0.8, 1.9);

// `slope` is the gloss's, less the floor's own.
vec3 withMirror(vec3 color, vec2 frame, vec2 slope, float roughness, vec3 toEye, float water) {
  float smoothness = 1.0 - smoothstep(0.03, ROUGHEST_MIRROR, roughness);
  if (smoothness == 0.0) return color;
  float share = min(fresnel(dot(normalOfSlope(slope), toEye)) * mix(NIGHT_MIRROR_GAIN, DAY_MIRROR_GAIN, u_daylight * (1.0 - 0.65 * water)), 1.0) * smoothness;
  vec3 seen = mirrored(frame, slope, roughness, toEye);
  if (!IS_PAINTED) return mix(color, seen, share);
  // Water takes all that it mirrors toward the sky's hue, lights aside. In its own colours a red roof would read as blood.
  vec3 cooled = luminance(0.75 * seen + 0.12 * u_leastSky) * PAINTED_WATER_HUE;
  seen = mix(seen, mix(cooled, seen, mix(0.12, 1.0, smoothstep(0.7, 1.6, peakOf(seen) * HEADROOM))), water);
  return mix(color, seen, max(share, PAINTED_LEAST_MIRROR * water * smoothness));
}

// The steep sides of a ring are finer than the grid. They catch lamps that the slope it holds would miss.
vec3 crestLight(vec2 slope, Lit lit) {
  float steepness = max(-slope.y, 0.4 * slope.y) + 0.4 * abs(slope.x);
  float share = IS_PAINTED ? PAINTED_CREST_GAIN * smoothstep(0.012, 0.07, steepness) : CREST_GAIN * smoothstep(0.01, 0.16, steepness);
  return (0.6 * lit.light + u_openLight) * share;
}
