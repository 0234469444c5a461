// Rain rings worked out at each pixel, for water too thin or too plentiful to have a wave field.
#include "noise.glsl"

// The slope from one lattice of rings, each kept inside its own cell.
vec2 ringLayer(vec2 at, float rain) {
  vec4 cell = texelFetch(u_noise, ivec2(floor(at)) & (int(NOISE_SIZE) - 1), 0);
  float age = u_phase.y * 2.0 + cell.w;
  vec3 chance = fract(cell.xyz + floor(age) * vec3(0.8192, 0.671, 0.5497));
  age = fract(age);
  vec2 fromCenter = fract(at) - 0.3 - 0.4 * chance.xy;
  float radius = length(fromCenter);
  if (radius > 0.3) return vec2(0.0);
  float behindFront = (0.3 * sqrt(age) - radius) / 0.16;
  float crest = sin(2.0 * 3.14159265 * behindFront) * smoothstep(0.0, 0.2, behindFront) * (1.0 - smoothstep(0.6, 1.4, behindFront));
  return fromCenter / (radius + 0.01) * crest * (1.0 - age) * (1.0 - age) * step(chance.z, rain);
}

// `rain` runs from 0 to 1. The rings fade out where a pixel spans too much ground to show them.
vec2 ringSlope(vec2 ground, float rain, float metersPerPixel) {
  float shown = 1.0 - smoothstep(0.02, 0.045, metersPerPixel);
  if (rain * shown == 0.0) return vec2(0.0);
  vec2 at = vec2(ground.x + u_phase.x, ground.y) * 2.0;
  return 0.2 * shown * (ringLayer(at, rain) + ringLayer(at + vec2(0.5, 97.37), rain));
}
