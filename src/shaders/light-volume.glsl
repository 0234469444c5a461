// One quad for each light and slice, cut down to the cells that the light reaches.
#include "lib/light.glsl"
#include "lib/volume.glsl"

varying vec3 v_world;

#ifdef VERTEX
void main() {
  loadLight(quadIndex() / int(VOLUME_SLICES));
  float slice = float(quadIndex() % int(VOLUME_SLICES));
  float z = zOfSlice(slice);
  float squaredReach = v_place.w * v_place.w - (z - v_place.z) * (z - v_place.z);
  vec2 corner = v_place.xy + (quadCorner() * 2.0 - 1.0) * sqrt(max(squaredReach, 0.0));
  vec2 cell = clamp((corner - u_volume.xy) / u_volume.z, vec2(-0.5), VOLUME_CELLS - 0.5);
  v_world = vec3(u_volume.xy + cell * u_volume.z, z);
  gl_Position = squaredReach > 0.0 && v_aim.w != KIND_SUN ? vec4(volumeUv(cell, slice) * 2.0 - 1.0, 0.0, 1.0) : NOWHERE;
}
#else
layout(location = 0) out vec4 o_light;
layout(location = 1) out vec4 o_direction;

void main() {
  vec3 way = wayToLight(v_world);
  float lux = faceOnLux(way, 0.7 * u_volume.z);
  if (lux == 0.0) discard;
  // Shadows as soft as a cell, or thin casters would flicker between cells.
  lux *= unshadowedShare(v_world, way, 0.0, 2.0 * u_volume.z);
  vec3 light = min(v_color.rgb * lux, 0.25 * BRIGHTEST);
  o_light = vec4(light, 0.0);
  o_direction = vec4(way * inversesqrt(dot(way, way) + 1e-9), 1.0) * luminance(light);
}
#endif
