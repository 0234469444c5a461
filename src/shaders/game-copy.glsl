// Takes what a game's pass drew back into the picture or, in the variant OUTPUT, onto the screen.
#include "lib/dither.glsl"
#include "lib/screen.glsl"
#include "lib/srgb.glsl"

uniform sampler2D u_shaded;
uniform float u_isFlipped;
uniform float u_isLinear;

#ifndef VERTEX
out vec4 o_color;

void main() {
#ifdef OUTPUT
  vec4 color = clamp(textureLod(u_shaded, vec2(v_uv.x, mix(v_uv.y, 1.0 - v_uv.y, u_isFlipped)), 0.0), 0.0, 1.0);
  o_color = u_isLinear > 0.0 ? color : dithered(premultipliedSrgb(color), gl_FragCoord.xy);
#else
  o_color = texelFetch(u_shaded, ivec2(gl_FragCoord.xy), 0);
#endif
}
#endif
