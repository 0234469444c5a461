// The solid part of each sprite: its depth, for the light buffer and to hide what is behind it. WETNESS is for a game's pass.
#define WRITES_DEPTH
#include "lib/sprite.glsl"

#ifndef VERTEX
out vec4 o_surface;

void main() {
  loadSprite();
  // Painted art must show even the last level of what is behind it.
  if (spriteAlpha(spriteTexel()) < (IS_PAINTED ? 0.998 : 0.99)) discard;
#ifdef MIRROR
  if (s_world.y < v_foot.z - footOverlap(s_world.z)) discard;
#endif
#ifdef WETNESS
  o_surface = vec4(sprite_darkening * s_open);
#else
  o_surface = vec4(s_world.z, sprite_roundness, sprite_tag, -1.0 - sprite_lightMask);
#endif
}
#endif
