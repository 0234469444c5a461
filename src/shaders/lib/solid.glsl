// How near the solid things in the picture are, for what floats among them.
#include "surfaces.glsl"

const float FAR_AWAY = -1e4;

vec4 surfaceAt(vec2 frame) {
  vec2 uv = clamp(0.5 + 0.5 * clipFromFrame(frame), 0.0, 0.9999);
  return texelFetch(u_surfaces, ivec2(uv * u_pixels.xy), 0);
}

// The z of the sprite that shows at a place in the frame. Targets without floats cannot tell.
float spriteZAt(vec2 frame) {
  vec4 surface = surfaceAt(frame);
  return HAS_FLOATS > 0.0 && isSprite(surface) ? zOf(surface) : FAR_AWAY;
}

// The z of the sprite or the floor that shows at a pixel, which is at `frame`.
float solidZAt(ivec2 pixel, vec2 frame) {
  if (HAS_FLOATS == 0.0) return FAR_AWAY;
  vec4 surface = texelFetch(u_surfaces, pixel, 0);
  return isFloor(surface) ? floorAt(pixel, frame).x : isSprite(surface) ? zOf(surface) : FAR_AWAY;
}
