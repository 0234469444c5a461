// The beds that water stands in. The wave step and the picture share them, so rings turn back at the rim one sees.
// These functions have twins in physics/basin.ts.
#include "../records/water.glsl"
#include "level.glsl"
#include "noise.glsl"

uniform sampler2D u_waters;
uniform vec2 u_waveSize;  // of the atlas, in cells

#ifdef VERTEX
vec4 clipFromCell(vec2 cell) {
  return vec4(cell / u_waveSize * 2.0 - 1.0, 0.0, 1.0);
}
#endif

float polygonInset(vec2 at) {
  int first = int(water_outline) >> 7;
  int count = int(water_outline) & 127;
  float nearest = 1e12;
  float side = -1.0;
  for (int i = 0; i < count; i++) {
    vec4 edge = texel(u_waters, first + i);  // a corner, and the way to the next
    vec2 from = at - edge.xy;
    vec2 off = from - edge.zw * clamp(dot(from, edge.zw) / dot(edge.zw, edge.zw), 0.0, 1.0);
    nearest = min(nearest, dot(off, off));
    if ((from.y >= 0.0) != (from.y >= edge.w) && from.x < edge.z * from.y / edge.w) side = -side;
  }
  return side * sqrt(nearest);
}

float outlineShare(vec2 at) {
  if (water_shape == SHAPE_ELLIPSE) return length(at / water_halfSize);
  vec2 inset = water_halfSize - abs(at);
  return 1.0 - (water_shape == SHAPE_POLYGON ? polygonInset(at) : min(inset.x, inset.y)) / water_innermost;
}

float bedShare(vec2 at) {
  vec2 share = at / water_halfSize;
  vec2 seed = water_seed * vec2(7.3, 13.1);
  float bays = 0.65 * valueNoise(share * vec2(2.6, 1.7) + seed).r + 0.35 * valueNoise(share * vec2(5.0, 4.0) + seed).a;
  float crumbs = valueNoise(at * vec2(4.0, 6.0) + seed).g + 0.4 * valueNoise(at * 17.0 + seed).b;
  return outlineShare(at) * (1.0 + water_ragged * (0.75 * smoothstep(0.35, 0.9, bays) + 0.1 * crumbs));
}

// About how many metres inside its outline a place is, from the water's centre.
float basinInset(vec2 at) {
  return (water_spread - bedShare(at)) * water_innermost;
}

// The same, where ground that rises out of it makes a shore too.
float waterInset(vec2 at) {
  float inset = basinInset(at);
  if (!HAS_VARIED_LEVEL || inset <= 0.0) return inset;
  Level ground = levelAt(water_center.x + at.x);
  float wander = 0.4 * water_ragged * valueNoise(at * 1.3 + water_seed).r;
  return min(inset, (water_level - ground.height + 0.004) / max(abs(ground.slope), 0.004) - wander);
}
