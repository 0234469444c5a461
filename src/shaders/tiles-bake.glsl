// Draws cells into their map's picture, whose first row is its top.
#include "lib/picture.glsl"
#include "lib/quad.glsl"
#include "records/tiles.glsl"

uniform sampler2D u_tiles;
uniform sampler2D u_image;
uniform vec3 u_imageForm;

varying vec2 v_corner;  // from its top left
varying vec2 v_inner;   // the same within the frame

#ifdef VERTEX
void main() {
  loadTileRecord(u_tiles, quadIndex());
  v_corner = quadCorner();
  float c = cos(tile_radians), s = sin(tile_radians);
  v_inner = mat2(c, s, -s, c) * (v_corner - tile_box.xy) / tile_box.zw + 0.5;
  gl_Position = vec4((tile_bounds.xy + tile_bounds.zw * v_corner) * 2.0 - 1.0, 0.0, 1.0);
}
#else
out vec4 o_color;

void main() {
  float height = 1.0 - v_corner.y;
  float pixel = fwidth(height);
  float cover = step(tile_shape.x, height) * clamp((mix(tile_shape.y, tile_shape.z, v_corner.x) - height) / pixel + 0.5, 0.0, 1.0);
  // Kept off the frame's edges, where filtering would bring its neighbours in the atlas in.
  vec2 inset = min(0.5 * exp2(tile_mipmap) / vec2(textureSize(u_image, 0)), 0.5 * (tile_uvs.zw - tile_uvs.xy));
  vec2 uv = clamp(mix(tile_uvs.xy, tile_uvs.zw, v_inner), tile_uvs.xy + inset, tile_uvs.zw - inset);
  // Filtering would blend a colour key with its neighbours.
  vec4 texel = samplePicture(u_image, vec3(u_imageForm.xy, tile_key.r < 0.0 ? u_imageForm.z : 1.0), uv, tile_mipmap);
  if (distance(texel.rgb, tile_key) < 0.002 || v_inner != clamp(v_inner, 0.0, 1.0)) discard;
  o_color = vec4(tile_color, 1.0) * tile_opacity * (tile_hasFrame > 0.0 ? texel : vec4(cover));
}
#endif
