// The solid part of each sprite: its depth, for the light buffer and to hide what is behind it.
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
  o_surface = vec4(s_world.z, v_look.yz, -1.0 - v_more.x);
}
#endif
