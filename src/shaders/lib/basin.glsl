// The beds that water stands in. The wave step and the picture share them, so rings turn back at the rim one sees.
// These functions have twins in physics/basin.ts.
#include "level.glsl"
#include "noise.glsl"

uniform sampler2D u_waters;
uniform vec2 u_waveSize;  // of the atlas, in cells

flat varying vec4 w_bounds;  // x, z, half width, half length
flat varying vec4 w_basin;   // shape, innermost, ragged, seed
flat varying vec4 w_fill;    // spread, level, its outline's first texel times 128 plus their number, whether it lies on the ground
flat varying vec4 w_field;   // the centre of its field in cells, a cell's size (0 for no field), whether it holds waves yet

#ifdef VERTEX
vec4 waterTexel(int index, int part) {
  return texel(u_waters, index * int(WATER_TEXELS) + part);
}

void loadWater(int index) {
  w_bounds = waterTexel(index, 0);
  w_basin = waterTexel(index, 1);
  w_fill = waterTexel(index, 2);
  w_field = waterTexel(index, 3);
}

vec4 clipFromCell(vec2 cell) {
  return vec4(cell / u_waveSize * 2.0 - 1.0, 0.0, 1.0);
}
#endif

float polygonInset(vec2 at) {
  int first = int(w_fill.z) >> 7;
  int count = int(w_fill.z) & 127;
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
  if (w_basin.x == SHAPE_ELLIPSE) return length(at / w_bounds.zw);
  vec2 inset = w_bounds.zw - abs(at);
  return 1.0 - (w_basin.x == SHAPE_POLYGON ? polygonInset(at) : min(inset.x, inset.y)) / w_basin.y;
}

float bedShare(vec2 at) {
  vec2 share = at / w_bounds.zw;
  vec2 seed = w_basin.w * vec2(7.3, 13.1);
  float bays = 0.65 * valueNoise(share * vec2(2.6, 1.7) + seed).r + 0.35 * valueNoise(share * vec2(5.0, 4.0) + seed).a;
  float crumbs = valueNoise(at * vec2(4.0, 6.0) + seed).g + 0.4 * valueNoise(at * 17.0 + seed).b;
  return outlineShare(at) * (1.0 + w_basin.z * (0.75 * smoothstep(0.35, 0.9, bays) + 0.1 * crumbs));
}

// About how many metres inside its outline a place is, from the water's centre.
float basinInset(vec2 at) {
  return (w_fill.x - bedShare(at)) * w_basin.y;
}

// The same, where ground that rises out of it makes a shore too.
float waterInset(vec2 at) {
  float inset = basinInset(at);
  if (!HAS_VARIED_LEVEL || inset <= 0.0) return inset;
  vec4 ground = levelAt(w_bounds.x + at.x);
  float wander = 0.4 * w_basin.z * valueNoise(at * 1.3 + w_basin.w).r;
  return min(inset, (w_fill.y - ground.x + 0.004) / max(abs(ground.y), 0.004) - wander);
}
