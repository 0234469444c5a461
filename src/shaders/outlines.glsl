// Draws how much light each sprite stops into its card in the atlas of outlines.
#include "records/outline.glsl"

uniform sampler2D u_pieces;
uniform sampler2D u_image;
uniform vec3 u_imageForm;

varying vec2 v_corner;

#ifdef VERTEX
void main() {
  loadPieceRecord(u_pieces, quadIndex());
  v_corner = quadCorner();
  v_corner.x += mix(min(piece_bend, 0.0), max(piece_bend, 0.0), v_corner.x);
  gl_Position = vec4((piece_foot + piece_axes.xy * (v_corner.x - 0.5) + piece_axes.zw * v_corner.y) * 2.0 - 1.0, 0.0, 1.0);
}
#else
out vec4 o_color;

void main() {
  vec2 corner = v_corner - vec2(piece_bend * v_corner.y * v_corner.y, 0.0);
  vec2 uv = mix(piece_uvs.xw, piece_uvs.zy, corner);
  float alpha = texture(u_image, vec2(uv.x, mix(uv.y, 1.0 - uv.y, u_imageForm.x))).a;
  // An actor's image ends with the frame.
  bool isOn = all(lessThanEqual(abs(vec3(corner.x, uv) - 0.5), vec3(0.5)));
  o_color = vec4(isOn ? alpha * piece_opacity : 0.0);
}
#endif
