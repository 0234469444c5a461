// One quad for each light and slice, cut down to the cells that the light reaches.
#include "lib/shadow.glsl"
#include "lib/volume.glsl"

varying vec4 v_cell;  // its place and size

#ifdef VERTEX
void main() {
  loadLight(quadIndex() / int(VOLUME_SLICES));
  float slice = float(quadIndex() % int(VOLUME_SLICES));
  float z = zOfSlice(slice);
  vec3 grid = gridAt(z);
  float squaredReach = l_aim.w == KIND_DISTANT ? 1e12 : l_place.w * l_place.w - (z - l_place.z) * (z - l_place.z);
  vec2 reach = sqrt(max(squaredReach, 0.0)) + (l_aim.w == KIND_LINE ? abs(l_aim.xy) : vec2(0.0));
  vec2 cell = clamp((l_place.xy + (quadCorner() * 2.0 - 1.0) * reach - grid.xy) / grid.z, vec2(-0.5), VOLUME_CELLS - 0.5);
  v_cell = vec4(grid.xy + cell * grid.z, z, grid.z);
  gl_Position = squaredReach > 0.0 && lightsMask(1.0) ? vec4(volumeUv(cell, slice) * 2.0 - 1.0, 0.0, 1.0) : NOWHERE;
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
  vec3 light = isSkyBeam() ? vec3(0.0) : min(l_color.rgb * lux * share, 0.25 * BRIGHTEST);
  o_light = vec4(light, isSkyBeam() ? 1.0 - share : 0.0);
  o_direction = vec4(way * inversesqrt(dot(way, way) + 1e-9), 1.0) * luminance(light);
}
#endif
