// All the art of a top view in one picture: premultiplied sRGB, with the pixels that the sprites are drawn on.
#include "frame.glsl"
#include "picture.glsl"

uniform sampler2D u_art;
uniform vec3 u_artForm;
uniform vec4 u_artRect;  // the part of the frame that it covers: its least corner, and its size
uniform vec4 u_laidRect;  // the same of the picture that is being laid into it, by its top left corner

// Light wraps this far round the fronts of painted things, which may be trees as well as walls.
const float WALL_ROUNDNESS = 0.6;

vec4 clipInArt(vec2 frame) {
  return vec4((frame - u_artRect.xy) / u_artRect.zw * 2.0 - 1.0, 0.0, 1.0);
}

// From its bottom left corner.
vec4 artAtShare(vec2 share) {
  return samplePicture(u_art, u_artForm, vec2(share.x, 1.0 - share.y), 0.0);
}

vec4 artAt(vec2 frame) {
  vec2 uv = (frame - u_artRect.xy) / u_artRect.zw;
  return any(greaterThan(abs(uv - 0.5), vec2(0.51))) ? vec4(0.0) : artAtShare(uv);
}
