// The solid part of each sprite: its depth, for the light buffer and to hide what is behind it. WETNESS is for a game's pass.
#define WRITES_DEPTH
#include "lib/sprite.glsl"

uniform float u_erosion;  // in pixels

#ifndef VERTEX
out vec4 o_surface;

// Sprites that are drawn finer than the picture may cover only part of a pixel, and the rest must show what is behind.
bool isSolidAllRound() {
  mat2 cornerSteps = u_erosion * mat2(dFdx(s_corner.xy), dFdy(s_corner.xy));
  mat2 uvSteps = u_erosion * mat2(dFdx(s_uv), dFdy(s_uv));
  float least = 1.0;
  for (int i = 0; i < 9; i++) {
    vec2 off = vec2(i % 3 - 1, i / 3 - 1);
    bool isOnQuad = all(lessThanEqual(abs(s_corner.xy + cornerSteps * off - 0.5), vec2(0.5)));
    least = min(least, isOnQuad ? samplePicture(u_image, u_imageForm, spriteUv() + uvSteps * off, shown_mipmaps.x).a : 0.0);
  }
  return least >= 0.998;
}

void main() {
  loadSprite();
#if defined(MIRROR) || defined(SRGB)
#else
  if (IS_PAINTED && u_erosion > 0.0 && !isSolidAllRound()) discard;
#endif
  // Painted art must show even the last level of what is behind it.
  if (spriteAlpha(spriteTexel()) < (IS_PAINTED ? 0.998 : 0.99)) discard;
#ifdef MIRROR
  if (s_world.y < shown_mirrorY - footOverlap(s_world.z)) discard;
#endif
#ifdef WETNESS
  o_surface = vec4(sprite_darkening * s_open);
#else
  o_surface = vec4(s_world.z - BASE_Z, sprite_roundness, sprite_tag, -1.0 - sprite_lightMask);
#endif
}
#endif
