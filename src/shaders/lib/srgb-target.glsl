// The painted look puts its sprites together in sRGB, as host engines do, in a target of their own (the variant SRGB).
// That has the output's pixels even where the picture has fewer, on a pixel grid or at a low quality.
#include "frame.glsl"

#ifdef SRGB
uniform vec4 u_window;      // the part of the picture that shows, as shares of it: corner and size
uniform vec4 u_finePixels;  // like u_pixels, of the sRGB target; or 0 if that has the picture's own

bool isFinerThanPicture() {
  return u_finePixels.x > 0.0;
}

vec2 clipInTarget(vec2 frame) {
  vec2 clip = clipFromFrame(frame);
  return isFinerThanPicture() ? (clip + 1.0 - 2.0 * u_window.xy) / u_window.zw - 1.0 : clip;
}

float metersPerTargetPixel() {
  return isFinerThanPicture() ? 2.0 * u_frame.y * u_window.w * u_finePixels.w : u_frame.w;
}

#ifndef VERTEX
// The middle of the picture's pixel that holds this one.
vec2 picturePixel() {
  if (!isFinerThanPicture()) return gl_FragCoord.xy;
  return floor((u_window.xy + gl_FragCoord.xy * u_finePixels.zw * u_window.zw) * u_pixels.xy + UP_AND_LEFT) + 0.5;
}

vec2 frameOfPicturePixel() {
  return frameFromClip(picturePixel() * u_pixels.zw * 2.0 - 1.0);
}
#endif
#else
vec2 clipInTarget(vec2 frame) {
  return clipFromFrame(frame);
}

float metersPerTargetPixel() {
  return u_frame.w;
}

#ifndef VERTEX
vec2 picturePixel() {
  return gl_FragCoord.xy;
}
#endif
#endif
