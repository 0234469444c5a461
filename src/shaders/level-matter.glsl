// Draws runs of cells onto the lattice of lib/matter.glsl.
#include "lib/quad.glsl"
#include "records/tiles.glsl"

uniform sampler2D u_matterRuns;

#ifdef VERTEX
void main() {
  loadMatterRecord(u_matterRuns, quadIndex());
  vec2 corner = quadCorner();
  float top = mix(matter_tops.x, matter_tops.y, corner.x);
  gl_Position = vec4(vec2(mix(matter_span.x, matter_span.y, corner.x), mix(matter_bottom, top, corner.y)) * 2.0 - 1.0, 0.0, 1.0);
}
#else
out vec4 o_matter;

void main() {
  o_matter = matter_value;
}
#endif
