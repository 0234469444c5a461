// Draws the faces of shelters into the cover map.
#include "lib/cover.glsl"
#include "records/shelter-face.glsl"

uniform sampler2D u_shelters;

varying vec2 v_offset;  // from -1 to 1
varying float v_rimHeight;

#ifdef VERTEX
void main() {
  loadFaceRecord(u_shelters, quadIndex());
  v_offset = quadCorner() * 2.0 - 1.0;
  vec3 corner = face_center + v_offset.x * face_halfU + v_offset.y * face_halfV;
  v_rimHeight = corner.y;
  gl_Position = vec4(coverUv(corner) * 2.0 - 1.0, 0.0, 1.0);
}
#else
out vec4 o_height;

void main() {
  float inside = 1.0 - dot(v_offset, v_offset);
  o_height = vec4(face_domeHeight > 0.0 && inside < 0.0 ? 0.0 : clamp(coverShare(v_rimHeight + face_domeHeight * inside), 0.0, 1.0));
}
#endif
