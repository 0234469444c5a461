// Draws the faces of shelters into the cover map.
#include "lib/cover.glsl"

uniform sampler2D u_shelters;

varying vec2 v_offset;  // from -1 to 1
varying float v_rimHeight;
flat varying float v_domeHeight;

#ifdef VERTEX
void main() {
  vec4 middle = texel(u_shelters, 3 * quadIndex());  // and a dome's height
  v_offset = quadCorner() * 2.0 - 1.0;
  v_domeHeight = middle.w;
  vec3 corner = middle.xyz + v_offset.x * texel(u_shelters, 3 * quadIndex() + 1).xyz + v_offset.y * texel(u_shelters, 3 * quadIndex() + 2).xyz;
  v_rimHeight = corner.y;
  gl_Position = vec4(coverUv(corner) * 2.0 - 1.0, 0.0, 1.0);
}
#else
out vec4 o_height;

void main() {
  float inside = 1.0 - dot(v_offset, v_offset);
  o_height = vec4(v_domeHeight > 0.0 && inside < 0.0 ? 0.0 : clamp(coverShare(v_rimHeight + v_domeHeight * inside), 0.0, 1.0));
}
#endif
