// The art of a top view under its weather, with every pixel that the art has.
#include "lib/material.glsl"
#include "lib/picture.glsl"
#include "lib/screen.glsl"
#include "lib/srgb-target.glsl"
#include "lib/tone.glsl"

uniform sampler2D u_art;
uniform sampler2D u_artLight;
uniform sampler2D u_overArt;
uniform float u_isOnGrid;

#ifndef VERTEX
out vec4 o_color;

void main() {
  vec4 art = texelFetch(u_art, ivec2(gl_FragCoord.xy), 0);
  if (art.a == 0.0) discard;
  vec2 uv = u_isOnGrid > 0.0 ? picturePixel() / vec2(textureSize(u_artLight, 0)) : v_uv;
  vec4 light = textureLod(u_artLight, uv, 0.0);
  vec4 over = textureLod(u_overArt, uv, 0.0);
  vec3 dry = colorFromTexel(art, vec3(0.0));
  vec3 color = underLight(mix(dry, wetAlbedo(dry), light.a), light.rgb) * (1.0 - over.a) + over.rgb;
#ifdef SRGB
  color = srgbFromLinear(color * HEADROOM);
#endif
  o_color = vec4(color, 1.0) * art.a;
}
#endif
