// Draws cells into their map's picture, whose first row is its top.
#include "lib/picture.glsl"
#include "lib/quad.glsl"
#include "records/tiles.glsl"

uniform sampler2D u_tiles;
uniform sampler2D u_image;
uniform vec3 u_imageForm;

varying vec2 v_corner;  // from its top left

#ifdef VERTEX
void main() {
  loadTileRecord(u_tiles, quadIndex());
  v_corner = quadCorner();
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
  vec2 uv = clamp(mix(tile_uvs.xy, tile_uvs.zw, v_corner), tile_uvs.xy + inset, tile_uvs.zw - inset);
  o_color = vec4(tile_color, 1.0) * (tile_hasFrame > 0.0 ? samplePicture(u_image, u_imageForm, uv, tile_mipmap) : vec4(cover));
}
#endif
