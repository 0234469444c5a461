// Ice on standing water: plates that tilt a hair against each other, with white cracks between.
#include "noise.glsl"

// The plates are the cells round the points of a jittered lattice. Returns the plate's slope, and how far a crack is.
vec3 icePlateAt(vec2 place) {
  vec2 at = place * 1.6 + 0.22 * valueNoise(place * 2.5).xy + 0.04 * valueNoise(place * 14.0).zw;
  vec2 nearest = vec2(9.0);
  vec2 slope;
  for (int i = 0; i < 9; i++) {
    vec2 cell = floor(at) + vec2(i % 3 - 1, i / 3 - 1);
    vec4 chance = texelFetch(u_noise, ivec2(cell) & (int(NOISE_SIZE) - 1), 0);
    float gap = distance(at, cell + chance.xy);
    if (gap < nearest.x) slope = chance.zw - 0.5;
    nearest = gap < nearest.x ? vec2(gap, nearest.x) : vec2(nearest.x, min(nearest.y, gap));
  }
  return vec3(0.02 * slope, (nearest.y - nearest.x) / 3.2);
}

// How white it is: along some of the cracks, where air is trapped under it, and toward its thin edge.
float iceWhitenessAt(vec2 place, float inset, float metersPerPixel) {
  float width = max(0.004, 0.5 * metersPerPixel);
  vec4 patches = valueNoise(place * 1.1 + 9.0);
  float crack = (1.0 - smoothstep(0.0, 2.0 * width, icePlateAt(place).z)) * sqrt(0.004 / width) * smoothstep(0.3, 0.55, patches.r);
  float milk = 0.3 * smoothstep(0.5, 0.9, 0.6 * patches.g + 0.4 * valueNoise(place * 6.0).b);
  return min(0.07 + 0.8 * crack + milk + 0.45 * (1.0 - smoothstep(0.0, 0.25, inset)), 1.0);
}
