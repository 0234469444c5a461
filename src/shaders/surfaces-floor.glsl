// A floor's gloss. The variant PLANES gives what `floorAt` reads.
#include "lib/floor-gloss.glsl"

#ifndef VERTEX
out vec4 o_surface;

void main() {
  vec3 world = floorPoint();
#ifdef PLANES
  o_surface = vec4(max(world.z - BASE_Z, -6e4), floorSlope(world), 1.0);
#else
  Ground ground = floorPicture(world);
  o_surface = floorGloss(world, ground.slope, wetAt(world));
  if (IS_PAINTED && ground.alpha < 0.5) discard;
#endif
}
#endif
