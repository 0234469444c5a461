// What any water over a floor does to the picture.
#include "lit.glsl"
#include "material.glsl"
#include "mirror.glsl"
#include "ripples.glsl"
#include "tone.glsl"

// 1 where painted ground is seen from above, and 0 from the side.
float shareFromAbove() {
  return IS_PAINTED && u_projection.x == 0.0 ? smoothstep(0.35, 0.55, u_projection.y) : 0.0;
}

// A cast and a veil of the sky's colour tell the eye that this is water, whatever it mirrors. From above, a puddle may
// show nothing but a red roof, which reads as blood. So there it also takes the red out of all but lights.
vec3 asPaintedWater(vec3 seen) {
  vec3 fromSide = seen * vec3(0.72, 0.78, 0.92) + 0.2 * u_leastSky;
  vec3 lessRed = vec3(min(seen.r, 1.5 * max(seen.g, seen.b)), seen.gb);
  vec3 fromAbove = lessRed * vec3(0.68, 0.75, 0.9) + luminance(u_leastSky) * vec3(0.035, 0.14, 0.35);
  return mix(fromSide, fromAbove, shareFromAbove() * (1.0 - smoothstep(1.1, 2.5, peakOf(seen) * HEADROOM)));
}

// `slope` is the gloss's, less the floor's own.
vec3 withMirror(vec3 color, vec2 frame, vec2 slope, float roughness, vec3 toEye, float water) {
  float smoothness = 1.0 - smoothstep(0.03, ROUGHEST_MIRROR, roughness);
  if (smoothness == 0.0) return color;
  float share = min(fresnel(dot(normalOfSlope(slope), toEye)) * mix(NIGHT_MIRROR_GAIN, DAY_MIRROR_GAIN, u_daylight * (1.0 - 0.65 * water)), 1.0) * smoothness;
  // Enlarged rings would bend the picture into noise.
  float calm = mix(1.0, ringScale(), shareFromAbove());
  vec3 seen = mirrored(frame, slope / calm, roughness / mix(1.0, calm, water), toEye);
  if (!IS_PAINTED) return mix(color, seen, share);
  // From above, a film that mirrors as much would turn grass into a polished floor.
  share *= 1.0 - 0.5 * shareFromAbove() * (1.0 - water);
  return mix(color, mix(seen, asPaintedWater(seen), water), max(share, PAINTED_LEAST_MIRROR * water * smoothness));
}

// The steep sides of a ring are finer than the grid. They catch lamps that the slope it holds would miss.
vec3 crestLight(vec2 slope, Lit lit) {
  float steepness = max(-slope.y, 0.4 * slope.y) + 0.4 * abs(slope.x);
  float share = IS_PAINTED ? PAINTED_CREST_GAIN * smoothstep(0.012, 0.07, steepness) : CREST_GAIN * smoothstep(0.01, 0.16, steepness);
  return (0.6 * lit.light + lightHere(u_openLight)) * share;
}
