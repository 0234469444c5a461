// Lays a map's picture, or a host's, flat into the art of a top view. The variant COPY fills its target with it.
// DRY takes the water and snow off the floors of the relief, wherever the picture covers them.
#include "lib/map-art.glsl"
#include "lib/top-art.glsl"

varying vec2 v_uv;

#ifdef VERTEX
void main() {
  v_uv = quadCorner();
#ifdef COPY
  gl_Position = vec4(v_uv * 2.0 - 1.0, 0.0, 1.0);
#elif defined(DRY)
  gl_Position = vec4(clipFromFrame(u_laidRect.xy + v_uv * u_laidRect.zw * vec2(1.0, -1.0)), 0.9 * FLAT_TOP / 128.0, 1.0);
#else
  gl_Position = clipInArt(u_laidRect.xy + v_uv * u_laidRect.zw * vec2(1.0, -1.0));
#endif
}
#elif defined(DRY)
layout(location = 0) out vec4 o_relief;
layout(location = 1) out vec4 o_wet;

void main() {
  if (samplePicture(u_mapArt, u_mapArtForm, v_uv, 0.0).a < 0.9) discard;
  o_relief = vec4(1.0, 1.0, 0.0, 1.0);
  o_wet = vec4(0.0);
}
#else
out vec4 o_color;

void main() {
  o_color = samplePicture(u_mapArt, u_mapArtForm, v_uv, 0.0);
  if (u_mapArtForm.y > 0.0) o_color = premultipliedSrgb(o_color);
}
#endif
