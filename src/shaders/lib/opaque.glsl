// How far back the eye sees at a pixel, for what is soft where it meets something solid.
#include "surfaces.glsl"

#ifndef VERTEX
float opaqueZ(vec2 frame) {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec4 surface = texelFetch(u_surfaces, pixel, 0);
  if (HAS_FLOATS == 0.0) return -1e6;
  return isFloor(surface) ? floorAt(pixel, frame).x : isSprite(surface) ? surface.r : -1e6;
}
#endif
