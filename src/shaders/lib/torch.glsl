// A torch's record. Its body and its flame share one frame.
#include "reflection.glsl"

uniform sampler2D u_torches;

flat varying vec4 t_root;  // colour, and the strength of all three
flat varying vec4 t_edge;  // colour, soot
flat varying vec4 t_core;  // colour, heat

#ifdef VERTEX
struct Torch {
  vec4 origin;   // and its seed
  vec4 normal;   // and the body's length
  vec4 tangent;  // and the flame's height
  vec4 weather;  // its lean along x and z, its phase, the ground's height
};

Torch loadTorch(int index) {
  int at = index * int(TORCH_TEXELS);
  t_root = texel(u_torches, at + 4);
  t_edge = texel(u_torches, at + 5);
  t_core = texel(u_torches, at + 6);
  return Torch(texel(u_torches, at), texel(u_torches, at + 1), texel(u_torches, at + 2), texel(u_torches, at + 3));
}
#endif
