// One level of the bloom: down to a smaller picture, or with the variant UP, added back onto a larger one.
#include "lib/screen.glsl"
#include "lib/tent.glsl"

uniform sampler2D u_source;

#ifndef VERTEX
out vec4 o_color;

void main() {
#ifdef UP
  o_color = vec4(BLOOM_FALLOFF * tent(u_source, v_uv), 0.0);
#else
  o_color = vec4(min(fourTaps(u_source, v_uv, 1.0), 1024.0), 0.0);
#endif
}
#endif
