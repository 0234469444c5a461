// Marks what nothing covers as sky. With the depth test, that is far cheaper than clearing every pixel first.
#include "lib/screen.glsl"

#ifndef VERTEX
out vec4 o_surface;

void main() {
  o_surface = vec4(0.0, 0.0, 0.0, SURFACE_SKY);
}
#endif
