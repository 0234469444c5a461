// The solid part of each sprite: its depth, for the light buffer and to hide what is behind it.
#include "lib/sprite.glsl"

#ifndef VERTEX
out vec4 o_surface;

void main() {
  if (spriteAlpha(spriteTexel()) < 0.99) discard;
#ifdef MIRROR
  if (v_world.y < v_foot.z - footOverlap(v_world.z)) discard;
#endif
  o_surface = vec4(v_world.z, v_look.yz, -1.0 - v_more.x);
}
#endif
