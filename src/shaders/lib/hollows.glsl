// Where puddles lie on ground that looks level.
#include "noise.glsl"

uniform vec2 u_groundLie;  // the seed of its hollows, and the wind along x

// These two have twins in physics/basin.ts. From above, the finest noise would only tear a puddle's edge.
float groundLie(vec2 at) {
  vec2 seed = vec2(0.0, u_groundLie.x);
  float fine = HAS_PLAN ? 0.5 : valueNoise(at * 5.0 + seed).b;
  return 0.62 * valueNoise(at * vec2(0.5, 0.8) + seed).r + 0.27 * valueNoise(at * vec2(1.5, 2.3) + seed).g + 0.11 * fine;
}

float lieBelow(float share) {
  float off = min(share, 1.0) - 0.5;
  return 0.5 + 0.42 * off + 7.0 * off * off * off * off * off;
}

// A floor with puddles of its own stops short of this, which marks a water.
const float NATURAL_COVER = 0.98;
