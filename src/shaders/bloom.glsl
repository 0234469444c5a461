// One level of the bloom: the mean of four filtered taps, which cover a block of texels.
// The variant UP sums up to three levels, each wider one a little fainter, and enlarges them without the squares that
// plain filtering leaves.
#include "lib/screen.glsl"

uniform sampler2D u_source;
uniform sampler2D u_wider;
uniform sampler2D u_widest;

#ifndef VERTEX
out vec4 o_color;

vec3 fourTaps(sampler2D level, float reach) {
  vec4 offset = vec4(reach, reach, -reach, -reach) / vec4(textureSize(level, 0), textureSize(level, 0));
  vec4 above = textureLod(level, v_uv + offset.xy, 0.0) + textureLod(level, v_uv + offset.zy, 0.0);
  return 0.25 * (above + textureLod(level, v_uv + offset.xw, 0.0) + textureLod(level, v_uv + offset.zw, 0.0)).rgb;
}

void main() {
#ifdef UP
  vec3 wide = fourTaps(u_wider, 0.67) + BLOOM_FALLOFF * fourTaps(u_widest, 0.67);
  o_color = vec4(fourTaps(u_source, 0.5) + BLOOM_FALLOFF * wide, 0.0);
#else
  o_color = vec4(min(fourTaps(u_source, 1.0), 1024.0), 0.0);
#endif
}
#endif
