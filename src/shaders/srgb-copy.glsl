// Copies the picture into the painted look's sRGB target (the variant SRGB), and without a variant back again.
#include "lib/screen.glsl"
#include "lib/srgb-target.glsl"
#include "lib/srgb.glsl"

#ifdef SRGB
uniform sampler2D u_scene;
#else
uniform sampler2D u_srgb;
uniform vec4 u_window;
uniform vec4 u_finePixels;
#endif

#ifndef VERTEX
out vec4 o_color;

void main() {
#ifdef SRGB
  bool isStretched = isFinerThanPicture() && !isOnGrid();
  vec4 light = textureLod(u_scene, isStretched ? v_uv : picturePixel() * u_pixels.zw, 0.0);
  o_color = premultipliedSrgb(vec4(light.rgb * HEADROOM, light.a));
#else
  bool isFiner = u_finePixels.x > 0.0;
  vec4 srgb = isFiner ? textureLod(u_srgb, (v_uv - u_window.xy) / u_window.zw, 0.0) : texelFetch(u_srgb, ivec2(gl_FragCoord.xy), 0);
  // With a finer target, alpha starts again and gathers how far rain and smoke cover its detail.
  o_color = vec4(min(premultipliedLinear(srgb).rgb / HEADROOM, BRIGHTEST), isFiner ? 0.0 : srgb.a);
#endif
}
#endif
