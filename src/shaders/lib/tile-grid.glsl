// The light buffer and the light volume are cut into square tiles. Each knows the lights that reach it and, for each of
// these, the casters that may stand in the way. The variant VOLUME is for the volume's tiles.
#include "../records/slice.glsl"
#include "light.glsl"
#include "surfaces.glsl"
#include "volume.glsl"

uniform vec3 u_tileGrid;   // columns, rows, and a tile's side in texels of the light buffer or the volume
uniform vec3 u_tileWords;  // lights, words of lights, and words of casters for each light
uniform sampler2D u_sliceReaders;

// A tile of the light buffer is a box in the frame. One of the volume is a box in the world, on a slice.
struct Tile {
  vec3 middle;
  vec2 halfSize;
  float cell;
  bool isRead;
};

bool isSliceRead(float slice) {
  loadSliceRecord(u_sliceReaders, int(slice));
  return slice_isRead > 0.0;
}

Tile tileAt(vec2 place) {
  float side = u_tileGrid.z;
#ifdef VOLUME
  vec2 middle = (place + 0.5) * side;
  vec2 slice = floor(middle / VOLUME_CELLS);
  float index = slice.x + slice.y * VOLUME_TILES.x;
  float z = zOfSlice(index);
  vec4 grid = gridOf(index);
  return Tile(vec3(grid.xy + (middle - slice * VOLUME_CELLS - 0.5) * grid.z, z), vec2(0.5 * side * grid.z), grid.z, isSliceRead(index));
#else
  vec2 perTexel = 2.0 * u_lightStep * u_pixels.zw;
  return Tile(vec3(frameFromClip((place + 0.5) * side * perTexel - 1.0), 0.0), (0.5 * side + 0.5) * perTexel * u_frame.xy, 0.0, true);
#endif
}

// Whether any point of a tile may lie within the range of the light that is loaded.
bool mayReach(Tile tile) {
  if (light_kind == KIND_DISTANT) return true;
  float reach = light_range + (light_kind == KIND_LINE ? length(light_aim.xy) : 0.0);
#ifdef VOLUME
  return lightsMask(1.0) && length(max(abs(light_position - tile.middle) - vec3(tile.halfSize, 0.0), 0.0)) < reach;
#else
  vec2 middle = tile.middle.xy;
  if (any(lessThan(middle + tile.halfSize, light_bounds.xy)) || any(greaterThan(middle - tile.halfSize, light_bounds.zw))) return false;
  float gap = length(cross(light_position - worldFromFrame(middle, light_position.z), towardEye(middle)));
  return gap < reach + length(tile.halfSize) * spreadAt(light_position.z - reach);
#endif
}

// The lists are bits, in words of 32. Each word has a grid of texels, one for each tile. The words of lights come first,
// and then for each light those of its casters.
ivec2 cornerOfGrid(int grid) {
  return ivec2(uint(grid) % uint(GRIDS_IN_ROW), uint(grid) / uint(GRIDS_IN_ROW)) * ivec2(u_tileGrid.xy);
}
