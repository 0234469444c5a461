// The light buffer and the light volume are cut into square tiles. Each knows the lights that reach it and, for each of
// these, the casters that may stand in the way. The variant VOLUME is for the volume's tiles.
#include "light.glsl"
#include "surfaces.glsl"
#include "volume.glsl"

uniform vec4 u_tileGrid;  // columns, rows, a tile's side in texels of the light buffer or the volume, and words of casters

// A tile of the light buffer is a box in the frame. One of the volume is a box in the world, on a slice.
struct Tile {
  vec3 middle;
  vec2 halfSize;
  float cell;
};

Tile tileAt(vec2 place) {
  float side = u_tileGrid.z;
#ifdef VOLUME
  vec2 middle = (place + 0.5) * side;
  vec2 slice = floor(middle / VOLUME_CELLS);
  float z = zOfSlice(slice.x + slice.y * VOLUME_TILES.x);
  vec3 grid = gridAt(z);
  return Tile(vec3(grid.xy + (middle - slice * VOLUME_CELLS - 0.5) * grid.z, z), vec2(0.5 * side * grid.z), grid.z);
#else
  vec2 perTexel = 2.0 * u_lightStep / vec2(textureSize(u_surfaces, 0));
  return Tile(vec3(frameFromClip((place + 0.5) * side * perTexel - 1.0), 0.0), (0.5 * side + 0.5) * perTexel * u_frame.xy, 0.0);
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

// The texture of casters has a grid of tiles for each light and each word of 32 casters. This is one's first texel.
ivec2 cornerOfGrid(int light, int word) {
  int index = light * int(u_tileGrid.w) + word;
  return ivec2(index % int(GRIDS_IN_ROW), index / int(GRIDS_IN_ROW)) * ivec2(u_tileGrid.xy);
}
