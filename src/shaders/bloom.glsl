// One level of the bloom: the mean of four filtered taps. Going down, they cover a block of texels.
// The variant UP enlarges without the squares that plain filtering leaves, and fades each wider level a little.
#include "lib/screen.glsl"

uniform sampler2D u_source;

#ifndef VERTEX
out vec4 o_color;

vec3 fourTaps(float reach) {
  vec4 offset = vec4(reach, reach, -reach, -reach) / vec4(textureSize(u_source, 0), textureSize(u_source, 0));
  vec4 above = textureLod(u_source, v_uv + offset.xy, 0.0) + textureLod(u_source, v_uv + offset.zy, 0.0);
  return 0.25 * (above + textureLod(u_source, v_uv + offset.xw, 0.0) + textureLod(u_source, v_uv + offset.zw, 0.0)).rgb;
}

void main() {
#ifdef UP
  o_color = vec4(BLOOM_FALLOFF * fourTaps(0.6), 0.0);
#else
  o_color = vec4(min(fourTaps(1.0), 1024.0), 0.0);
#endif
}
#endif
