// In place of the sky: what the game drew before us, tinted by the hour and seen through the air.
// Haze is most of that work and has little detail. So a side view first draws it small, with the variant HAZE.
#include "lib/lit.glsl"
#include "lib/picture.glsl"
#include "lib/tone.glsl"

uniform sampler2D u_background;
uniform sampler2D u_backgroundHaze;
uniform vec3 u_backgroundForm;
uniform vec4 u_backgroundArea;  // the part of that image which the output covers: corner and size, from its top left
uniform vec3 u_hourTint;
#ifndef SRGB
uniform vec4 u_window;
#endif


// As shares of the output, and of the picture.
varying vec2 v_shown;
varying vec2 v_inPicture;

#ifdef VERTEX
void main() {
  vec2 corner = v_inPicture = quadCorner();
  v_shown = (corner - u_window.xy) / u_window.zw;
#ifdef SRGB
  if (isFinerThanPicture()) {
    v_shown = corner;
    v_inPicture = u_window.xy + corner * u_window.zw;
  }
#endif
  gl_Position = vec4(corner * 2.0 - 1.0, 1.0, 1.0);
}
#else
out vec4 o_color;

// The share of the background that haze hides, and the share that rain turns grey and dull.
vec2 hazeAt(vec2 frame) {
  vec3 place = worldFromFrame(frame, BACKGROUND_Z);
  vec3 eye = eyeFrom(place, towardEye(frame));
  float dulled = IS_SIDE ? BACKDROP_VEIL * (1.0 - passedBy(1200.0 * u_air.z)) : 0.0;
  return vec2(1.0 - passedBy(hazeDepth(outOfRoom(place, eye), eye)), dulled);
}

#ifdef HAZE
void main() {
  o_color = vec4(hazeAt(frameFromClip(v_inPicture * 2.0 - 1.0)), 0.0, 1.0);
}
#else
void main() {
  vec2 inPicture = v_inPicture;
#ifdef SRGB
  if (isOnGrid()) inPicture = picturePixel() * u_pixels.zw;
#endif
  vec2 frame = frameFromClip(inPicture * 2.0 - 1.0);
  vec2 uv = u_backgroundArea.xy + vec2(v_shown.x, 1.0 - v_shown.y) * u_backgroundArea.zw;
  vec4 image = samplePicture(u_background, u_backgroundForm, uv, 0.0);
  if (u_backgroundForm.y == 0.0) image = premultipliedLinear(image);
  Lit lit;
  // From the side, the air before a backdrop glows as it does before the level, so edges need no care.
  if (IS_SIDE) lit.glow = glowAtPixel();
  else litFromBuffer(vec4(SURFACE_SKY), lit);
  vec3 place = worldFromFrame(frame, BACKGROUND_Z);
  vec3 eye = eyeFrom(place, towardEye(frame));
  vec2 haze = IS_SIDE ? textureLod(u_backgroundHaze, inPicture, 0.0).rg : hazeAt(frame);
  image.rgb = mix(image.rgb, min(0.55 * luminance(image.rgb), 0.3) * vec3(0.8, 1.0, 1.25), haze.y);
  vec3 color = throughHaze(lightOfColor(image.rgb * u_hourTint), haze.x);
  o_color = vec4(min(throughBanks(color, outOfRoom(place, eye), eye) + lit.glow, BRIGHTEST), 1.0);
  if (image.a < 1.0) {
    // A page that shows through the canvas cannot be tinted, only darkened.
    float ofPage = luminance(srgbFromLinear(min(u_hourTint, 1.0))) * (1.0 - haze.x) * passedBy(bankDepth(place, eye));
    o_color.a -= (1.0 - image.a) * ofPage;
  }
#ifdef SRGB
  o_color = premultipliedSrgb(vec4(o_color.rgb * HEADROOM, o_color.a));
#endif
}
#endif
#endif
