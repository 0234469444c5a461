// The picture of one top map by itself, or of a layer.
#include "picture.glsl"

uniform sampler2D u_mapArt;
uniform vec3 u_mapArtForm;

// The part of the frame that it covers, by its top left corner and its size, which is 0 if there is no picture.
vec4 s_artRect;
// Its part of the texture, likewise.
vec4 s_artUvs = vec4(0.0, 0.0, 1.0, 1.0);

bool hasMapArt() {
  return s_artRect.z > 0.0;
}

vec4 mapArtAt(vec2 frame) {
  vec2 uv = (frame - s_artRect.xy) / s_artRect.zw * vec2(1.0, -1.0);
  return uv == fract(uv) ? samplePicture(u_mapArt, u_mapArtForm, s_artUvs.xy + uv * s_artUvs.zw, 0.0) : vec4(0.0);
}

// A shadow that is painted in is fainter than this, and is no part of the outline.
bool isInOutline(vec2 frame) {
  return !hasMapArt() || mapArtAt(frame).a > 0.7;
}
