// Marks solid cells as a surface that is nearer than all that floats.
#include "lib/frame.glsl"
#include "records/tiles.glsl"

uniform sampler2D u_rocks;

#ifdef VERTEX
void main() {
  loadRockRecord(u_rocks, quadIndex());
  vec2 corner = quadCorner();
  vec2 place = vec2(mix(rock_span.x, rock_span.y, corner.x), mix(rock_bottom, mix(rock_tops.x, rock_tops.y, corner.x), corner.y));
  gl_Position = vec4(clipFromWorld(vec3(place, rock_z)).xy, -1.0, 1.0);
}
#else
out vec4 o_surface;

void main() {
  o_surface = vec4(u_eyeZ, 0.0, 0.0, -2.0);
}
#endif
