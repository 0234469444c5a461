// The light volume: lamplight on a coarse grid fixed to the world, for whatever has no pixel in the light buffer.
// Its slices of z lie side by side in one texture, and are closest together at the street line.
#include "frame.glsl"

uniform vec4 u_volume;  // the first cell's x and y, a cell's size, the scale of z
uniform sampler2D u_volumeLight;
uniform sampler2D u_volumeDirection;

const vec2 VOLUME_CELLS = vec2(VOLUME_COLUMNS, VOLUME_ROWS);
const vec2 VOLUME_TILES = vec2(VOLUME_TILE_COLUMNS, VOLUME_SLICES / VOLUME_TILE_COLUMNS);

float zOfSlice(float slice) {
  return u_volume.w * sinh((slice - VOLUME_STREET_SLICE) * VOLUME_SLICE_STEP);
}

vec2 volumeUv(vec2 cell, float slice) {
  float row = floor((slice + 0.5) / VOLUME_TILES.x);
  return (vec2(slice - row * VOLUME_TILES.x, row) + (cell + 0.5) / VOLUME_CELLS) / VOLUME_TILES;
}

// Face-on lux, and the mean direction it comes from, which is shorter the more the lights disagree.
void sampleVolume(vec3 world, out vec3 light, out vec3 direction) {
  vec3 at = vec3((world.xy - u_volume.xy) / u_volume.z, asinh(world.z / u_volume.w) / VOLUME_SLICE_STEP + VOLUME_STREET_SLICE);
  vec3 inside = clamp(at, vec3(0.0), vec3(VOLUME_CELLS - 1.0, VOLUME_SLICES - 1.001));
  float slice = floor(inside.z);
  vec2 back = volumeUv(inside.xy, slice);
  vec2 front = volumeUv(inside.xy, slice + 1.0);
  light = mix(textureLod(u_volumeLight, back, 0.0), textureLod(u_volumeLight, front, 0.0), inside.z - slice).rgb;
  vec4 sum = mix(textureLod(u_volumeDirection, back, 0.0), textureLod(u_volumeDirection, front, 0.0), inside.z - slice);
  direction = sum.xyz / max(sum.w, 1e-5);
  light = min(light, BRIGHTEST) * max(0.0, 1.0 - length((at - inside) * vec3(0.2, 0.2, 1.0)));
}
