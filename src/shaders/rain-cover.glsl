// The shelters as the rain sees them. Each texel is a place where rain would land, and holds the height of the
// highest roof on the way there.
#include "lib/cover.glsl"

uniform sampler2D u_shelters;

varying vec2 v_offset;  // from -1 to 1
varying float v_rimHeight;
flat varying float v_domeHeight;

#ifdef VERTEX
void main() {
  vec4 place = texel(u_shelters, 2 * quadIndex());     // x, y, z, slope
  vec4 size = texel(u_shelters, 2 * quadIndex() + 1);  // half width, half length, dome height
  v_offset = quadCorner() * 2.0 - 1.0;
  v_domeHeight = size.z;
  vec2 offset = v_offset * size.xy;
  vec3 corner = place.xyz + vec3(offset.x, offset.x * place.w, offset.y);
  v_rimHeight = corner.y;
  gl_Position = vec4(coverUv(corner) * 2.0 - 1.0, 0.0, 1.0);
}
#else
out vec4 o_height;

void main() {
  float inside = 1.0 - dot(v_offset, v_offset);
  o_height = vec4(v_domeHeight > 0.0 && inside < 0.0 ? 0.0 : v_rimHeight + v_domeHeight * inside);
}
#endif
