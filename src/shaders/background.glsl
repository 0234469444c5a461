// In place of the sky: what the game drew before us, tinted by the hour and seen through the air.
#include "lib/lit.glsl"
#include "lib/picture.glsl"
#include "lib/screen.glsl"
#include "lib/tone.glsl"

uniform sampler2D u_background;
uniform vec3 u_backgroundForm;
uniform vec4 u_backgroundArea;  // the part of that image which the output covers: corner and size, from its top left
uniform vec3 u_hourTint;
#ifndef SRGB
uniform vec4 u_window;
#endif

#ifndef VERTEX
out vec4 o_color;

void main() {
  vec2 shown = (v_uv - u_window.xy) / u_window.zw;
  vec2 frame = frameFromClip(v_uv * 2.0 - 1.0);
#ifdef SRGB
  if (isFinerThanPicture()) shown = v_uv;
  frame = frameOfPicturePixel();
#endif
  vec2 uv = u_backgroundArea.xy + vec2(shown.x, 1.0 - shown.y) * u_backgroundArea.zw;
  vec4 image = samplePicture(u_background, u_backgroundForm, uv, 0.0);
  if (u_backgroundForm.y == 0.0) image = premultipliedLinear(image);
  Lit lit;
  // From the side, the air before a backdrop glows as it does before the level, so edges need no care.
  if (IS_SIDE) lit.glow = glowAtPixel();
  else litFromBuffer(vec4(SURFACE_SKY), lit);
  vec3 place = worldFromFrame(frame, BACKGROUND_Z);
  vec3 eye = eyeFrom(place, towardEye(frame));
  // Under rain it goes grey and dull.
  float veil = IS_SIDE ? BACKDROP_VEIL * (1.0 - passedBy(1200.0 * u_air.z)) : 0.0;
  image.rgb = mix(image.rgb, min(0.55 * luminance(image.rgb), 0.3) * vec3(0.8, 1.0, 1.25), veil);
  vec3 color = min(throughAir(lightOfColor(image.rgb * u_hourTint), place, eye) + lit.glow, BRIGHTEST);
  // A page that shows through the canvas cannot be tinted, only darkened.
  float ofPage = luminance(srgbFromLinear(min(u_hourTint, 1.0))) * passedBy(hazeDepth(place, eye) + bankDepth(place, eye));
  o_color = vec4(color, 1.0 - (1.0 - image.a) * ofPage);
#ifdef SRGB
  o_color = premultipliedSrgb(vec4(color * HEADROOM, o_color.a));
#endif
}
#endif
