// The art of a top view under its weather, with every pixel that the art has. Painted art is worked on as squared sRGB.
#include "lib/material.glsl"
#include "lib/screen.glsl"
#include "lib/srgb-target.glsl"
#include "lib/tone.glsl"
#include "lib/top-art.glsl"

uniform sampler2D u_artLight;
uniform sampler2D u_overArt;
uniform sampler2D u_background;
uniform vec3 u_backgroundForm;
uniform vec4 u_backgroundArea;

#ifndef VERTEX
out vec4 o_color;

// From above, a game's background colour is ground like the rest.
vec4 background() {
  vec2 uv = u_backgroundArea.xy + vec2(v_uv.x, 1.0 - v_uv.y) * u_backgroundArea.zw;
  vec4 image = samplePicture(u_background, u_backgroundForm, uv, 0.0);
  return u_backgroundForm.y > 0.0 ? premultipliedSrgb(image) : image;
}

vec4 weatherIn(sampler2D map) {
  return isOnGrid() ? texelFetch(map, ivec2(picturePixel()), 0) : textureLod(map, v_uv, 0.0);
}

void main() {
  vec4 art = artAtShare(v_uv);
#ifdef BACKGROUND
  if (art.a < 1.0) art += (1.0 - art.a) * background();
#endif
  vec4 light = weatherIn(u_artLight);
  vec4 over = weatherIn(u_overArt);
  vec3 dry = IS_PAINTED ? straight(art) * straight(art) : colorFromTexel(art, vec3(0.0));
  vec3 color = underLight(mix(dry, wetAlbedo(dry), light.a), light.rgb) * (1.0 - over.a) + over.rgb;
#ifdef SRGB
  color = sqrt(color * HEADROOM);
#endif
  o_color = vec4(color, 1.0) * art.a;
}
#endif
