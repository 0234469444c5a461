// Lays a map's picture, or a host's, flat into the art of a top view.
#include "lib/map-art.glsl"
#include "lib/top-art.glsl"

varying vec2 v_uv;

#ifdef VERTEX
void main() {
  v_uv = quadCorner();
  gl_Position = clipInArt(u_mapArtRect.xy + v_uv * u_mapArtRect.zw * vec2(1.0, -1.0));
}
#else
out vec4 o_color;

void main() {
  o_color = samplePicture(u_mapArt, u_mapArtForm, v_uv, 0.0);
  if (u_mapArtForm.y > 0.0) o_color = premultipliedSrgb(o_color);
}
#endif
