// The picture of one top map by itself, or of a layer.
#include "picture.glsl"

uniform sampler2D u_mapArt;
uniform vec3 u_mapArtForm;
uniform vec4 u_mapArtRect;  // the part of the frame that it covers: its top left corner, and its size. 0 if it has none

bool hasMapArt() {
  return u_mapArtRect.z > 0.0;
}

vec4 mapArtAt(vec2 frame) {
  vec2 uv = (frame - u_mapArtRect.xy) / u_mapArtRect.zw * vec2(1.0, -1.0);
  return uv == fract(uv) ? samplePicture(u_mapArt, u_mapArtForm, uv, 0.0) : vec4(0.0);
}

// A shadow that is painted in is fainter than this, and is no part of the outline.
bool isInOutline(vec2 frame) {
  return !hasMapArt() || mapArtAt(frame).a > 0.7;
}
