// A floor's gloss. The variant PLANES gives what `floorAt` reads.
#include "lib/floor-gloss.glsl"

#ifndef VERTEX
out vec4 o_surface;

void main() {
  vec3 world = floorPoint();
#ifdef PLANES
  o_surface = vec4(max(world.z, -6e4), floorSlope(world), 1.0);
#else
  o_surface = floorGloss(world, floorPicture(world).slope, wetAt(world));
#endif
}
#endif
