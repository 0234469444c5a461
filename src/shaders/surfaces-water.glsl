// Standing water replaces the floor's gloss with the slope of its waves. The variant PLANES gives what `floorAt` reads.
#include "lib/water.glsl"

#ifndef VERTEX
out vec4 o_surface;

void main() {
  vec3 world = waterPoint();
  float metersPerPixel = abs(dFdy(world.z));
  float inset = waterInset(world.xz - water_center);
  if (inset <= 0.0) discard;
  float cover = waterCover(inset, metersPerPixel);
#ifdef PLANES
  if (cover < 0.5) discard;
  o_surface = vec4(world.z - BASE_Z, 0.0, 0.0, water_squash);
#else
  // Short of 1 until the water is opaque, since the floor is not drawn where this is 1.
  o_surface = vec4(waterGloss(world, inset, metersPerPixel), 1.0) * (cover < 1.0 ? 0.99 * cover : 1.0);
#endif
}
#endif
