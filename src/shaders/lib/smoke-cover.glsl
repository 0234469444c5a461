// How what is solid hides the smoke field.
#include "surfaces.glsl"

const float HALF_THICKNESS = 0.35;

// The share of the thickness of smoke at a depth that is before whatever shows at a place in the frame.
float shareInFront(vec2 frame, float z) {
  vec2 uv = 0.5 + 0.5 * clipFromFrame(frame);
  if (uv != clamp(uv, 0.0, 0.99999)) return 1.0;
  ivec2 pixel = ivec2(uv * vec2(textureSize(u_surfaces, 0)));
  vec4 surface = texelFetch(u_surfaces, pixel, 0);
  if (!isFloor(surface) && !isSprite(surface)) return 1.0;
  return smoothstep(-HALF_THICKNESS, HALF_THICKNESS, z - (isSprite(surface) ? surface.r : floorAt(pixel, frame).x));
}
