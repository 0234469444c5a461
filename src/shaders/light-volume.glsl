// A row of strips for each light and slice, cut down to the cells that the light reaches.
#define TILED
#include "lib/light-tiles.glsl"
#include "lib/volume.glsl"

uniform float u_volumeStrips;

varying vec4 v_cell;  // its place and size

#ifdef VERTEX
void main() {
  int strips = int(u_volumeStrips);
  loadLightRecord(u_lights, quadIndex() / strips / int(VOLUME_SLICES));
  float slice = float(quadIndex() / strips % int(VOLUME_SLICES));
  float z = zOfSlice(slice);
  vec3 grid = gridAt(z);
  float squaredReach = light_kind == KIND_DISTANT ? 1e12 : light_range * light_range - (z - light_position.z) * (z - light_position.z);
  gl_Position = NOWHERE;
  if (squaredReach <= 0.0 || !lightsMask(1.0)) return;
  vec2 reach = sqrt(squaredReach) + (light_kind == KIND_LINE ? abs(light_aim.xy) : vec2(0.0));
  vec2 first = clamp((light_position.xy - reach - grid.xy) / grid.z, vec2(-0.5), VOLUME_CELLS - 0.5);
  vec2 size = (clamp((light_position.xy + reach - grid.xy) / grid.z, vec2(-0.5), VOLUME_CELLS - 0.5) - first) / vec2(strips, 1.0);
  vec2 strip = vec2(quadIndex() % strips, 0.0);
  vec2 cell = first + size * (strip + quadCorner());
  v_cell = vec4(grid.xy + cell * grid.z, z, grid.z);
  v_nearCasters = castersBeside(vec3(grid.xy + (first + size * (strip + vec2(0.5, 0.0))) * grid.z, z), 0.5 * size.x * grid.z, grid.z);
  gl_Position = vec4(volumeUv(cell, slice) * 2.0 - 1.0, 0.0, 1.0);
}
#else
layout(location = 0) out vec4 o_light;
layout(location = 1) out vec4 o_direction;

void main() {
  float lux = faceOnLux(v_cell.xyz, 0.7 * v_cell.w);
  if (lux == 0.0) discard;
  vec3 way = wayToLight(v_cell.xyz);
  // Shadows as soft as a cell, or thin casters would flicker between cells.
  float share = shareArriving(v_cell.xyz, way, ANY_OWNER, v_cell.w);
  vec3 light = isSkyBeam() ? vec3(0.0) : min(light_color * lux * share, 0.25 * BRIGHTEST);
  o_light = vec4(light, isSkyBeam() ? 1.0 - share : 0.0);
  o_direction = vec4(way * inversesqrt(dot(way, way) + 1e-9), 1.0) * luminance(light);
}
#endif
