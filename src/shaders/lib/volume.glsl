// The light volume: lamplight on a coarse grid fixed to the world, for whatever has no pixel in the light buffer.
// Its slices of z lie side by side in one texture, and are closest together at the street line.
#include "cloud-shadow.glsl"

uniform vec4 u_volume;       // the first row's y, the smallest cells' size and their number to a metre, the slice at z = 0
uniform vec4 u_slices;       // the scale of z and its reciprocal; the slices behind which cells double, and double again
uniform vec3 u_volumeLefts;  // the first column's x, for each size of cell
uniform sampler2D u_volumeLight;  // alpha is the share of the sky's beam that casters and fog take
uniform sampler2D u_volumeDirection;
uniform float u_isLampless;

const vec2 VOLUME_CELLS = vec2(VOLUME_COLUMNS, VOLUME_ROWS);
const vec2 VOLUME_TILES = vec2(VOLUME_TILE_COLUMNS, VOLUME_SLICES / VOLUME_TILE_COLUMNS);

#ifdef FROM_ABOVE
const vec2 LIT_CELLS = VOLUME_CELLS / TOP_VOLUME_STEP;

// From above they lie evenly.
float zOfSlice(float slice) {
  return u_slices.x * (slice - u_volume.w);
}

float sliceAt(float z) {
  return z * u_slices.y + u_volume.w;
}
#else
#define LIT_CELLS VOLUME_CELLS

float zOfSlice(float slice) {
  return u_slices.x * sinh((slice - u_volume.w) * VOLUME_SLICE_STEP);
}

float sliceAt(float z) {
  return asinh(z * u_slices.y) / VOLUME_SLICE_STEP + u_volume.w;
}
#endif

// A slice's first cell, its cells' size, and their number to a metre. Farther back the view is wider, so they are larger.
vec4 gridOf(float slice) {
  vec3 grid = slice < u_slices.w ? vec3(u_volumeLefts.z, 4.0, 0.25) : slice < u_slices.z ? vec3(u_volumeLefts.y, 2.0, 0.5) : vec3(u_volumeLefts.x, 1.0, 1.0);
  return vec4(grid.x, u_volume.x, grid.yz * u_volume.yz);
}

vec2 volumeUv(vec2 cell, float slice) {
  float row = floor((slice + 0.5) / VOLUME_TILES.x);
  return (vec2(slice - row * VOLUME_TILES.x, row) + (cell + 0.5) / VOLUME_CELLS) / VOLUME_TILES;
}

void addSlice(vec2 place, float slice, float weight, inout vec4 light, inout vec4 direction) {
  vec4 grid = gridOf(slice);
  vec2 at = (place - grid.xy) * grid.w;
  vec2 inside = clamp(at, vec2(0.0), LIT_CELLS - 1.0);
  vec2 uv = volumeUv(inside, slice);
  light += weight * textureLod(u_volumeLight, uv, 0.0) * vec4(vec3(max(0.0, 1.0 - dot(abs(at - inside), vec2(0.2)))), 1.0);
  direction += weight * textureLod(u_volumeDirection, uv, 0.0);
}

struct Cell {
  vec3 lamps;      // face-on lux
  vec3 direction;  // the mean way to them, which is shorter the more they disagree
  float beam;      // the share of the sky's beam that gets there
};

// A side view with no light in sight has neither a light buffer nor a volume worked out for it.
bool isLampless() {
  return IS_SIDE && u_isLampless > 0.0;
}

// What the two nearest slices hold for a point. It fades to nothing beyond the volume.
void readVolume(vec3 world, out vec4 light, out vec4 direction) {
  float at = sliceAt(world.z);
  float inside = clamp(at, 0.0, VOLUME_SLICES - 1.001);
  light = direction = vec4(0.0);
  addSlice(world.xy, floor(inside), 1.0 - fract(inside), light, direction);
  addSlice(world.xy, floor(inside) + 1.0, fract(inside), light, direction);
  light *= max(0.0, 1.0 - abs(at - inside));
}

// The share of the sky's beam that gets past casters and fog.
float beamInVolume(vec3 world) {
  vec4 light, direction;
  readVolume(world, light, direction);
  return max(0.0, 1.0 - light.a);
}

// The sky's light is that of this place from here on.
Cell sampleVolume(vec3 world) {
  standAt(world);
  if (isLampless()) return Cell(vec3(0.0), vec3(0.0), HAS_BEAM ? cloudOpening(world) : 0.0);
  vec4 light, sum;
  readVolume(world, light, sum);
  vec3 direction = HAS_FLOATS > 0.0 ? sum.xyz / max(sum.w, 1e-5) : vec3(0.0, 0.55, 0.55);
  return Cell(min(light.rgb, BRIGHTEST), direction, HAS_BEAM ? max(0.0, 1.0 - light.a) * cloudOpening(world) : 0.0);
}
