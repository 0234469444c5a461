// Waves that are worked out at each pixel: rain rings for water with no field fine enough, and the wind's ruffles.
#include "frame.glsl"
#include "noise.glsl"

// The slope from one lattice of rings, each kept inside its own cell.
vec2 ringLayer(vec2 at, float rain) {
  vec4 cell = texelFetch(u_noise, ivec2(floor(at)) & (int(NOISE_SIZE) - 1), 0);
  float age = u_phase.y * 1.5 + cell.w;
  vec3 chance = fract(cell.xyz + floor(age) * vec3(0.8192, 0.671, 0.5497));
  age = fract(age);
  vec2 fromCenter = fract(at) - 0.36 - 0.28 * chance.xy;
  float radius = length(fromCenter);
  if (radius > 0.36) return vec2(0.0);
  float behindFront = (0.36 * sqrt(age) - radius) / 0.15;
  float crest = sin(6.2832 * behindFront) * smoothstep(0.0, 0.2, behindFront) * (1.0 - smoothstep(0.8, 1.8, behindFront));
  return fromCenter / (radius + 0.01) * crest * (1.0 - age) * (1.0 - age) * step(chance.z, rain);
}

// Painted art has few pixels to the metre, so its rings are drawn larger than life, as an artist would draw them.
float ringScale() {
  if (IS_PAINTED && IS_TOP) return clamp(2.0 * u_frame.y / SIDE_ROWS / 0.02, 1.0, 2.5);
  return IS_PAINTED && u_projection.x == 0.0 ? clamp(u_frame.w / u_projection.y / 0.02, 1.0, 4.0) : 1.0;
}

// `rain` runs from 0 to 1. The rings fade out where a pixel spans too much ground to show them.
vec2 ringSlope(vec2 ground, float rain, float metersPerPixel) {
  float shown = 1.0 - smoothstep(0.02, 0.05, metersPerPixel / ringScale());
  if (rain * shown == 0.0) return vec2(0.0);
  vec2 at = vec2(ground.x + u_phase.x, ground.y) / ringScale();
  vec2 slope = ringLayer(2.0 * at, rain) + ringLayer(2.0 * at + vec2(0.5, 97.37), rain) + ringLayer(1.5 * at + vec2(31.2, 50.6), rain);
  return 0.12 * shown * slope;
}

// The slope of the wavelets that a wind 10 m up raises, and the roughness of those too fine to show.
// They come in patches that run with the wind, and their trains are bent, or they would look like corduroy.
vec3 ruffle(vec2 ground, float wind, float metersPerPixel) {
  float strength = sqrt(clamp((abs(wind) - 0.3) / 8.0, 0.0, 1.0));
  if (strength == 0.0) return vec3(0.0);
  vec2 at = vec2(ground.x + u_phase.x, ground.y);
  vec2 flow = vec2(-sign(wind) * u_phase.y, 0.0);
  vec4 patches = valueNoise(at * vec2(0.25, 0.7) + 0.5 * flow);
  vec2 bend = 2.5 * valueNoise(at * 1.25 + 0.5 * flow.yx).xy;
  vec2 coarse = valueNoise(at * vec2(3.5, 5.0) + bend + 2.0 * flow).zw - 0.5;
  vec2 fine = valueNoise(at * vec2(10.0, 13.0) - bend.yx + 4.0 * flow).xy - 0.5;
  strength *= 0.15 + smoothstep(0.6 - 0.35 * strength, 0.85 - 0.2 * strength, patches.r);
  vec2 shown = 1.0 - smoothstep(vec2(0.08, 0.03), vec2(0.25, 0.09), vec2(metersPerPixel));
  return strength * vec3(0.13 * coarse * shown.x + 0.12 * fine * shown.y, 0.012 + 0.02 * (2.0 - shown.x - shown.y));
}
