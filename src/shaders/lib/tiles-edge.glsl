// What the passes over tiles' edges share: a piece of an edge.
#include "../records/tiles.glsl"
#include "tiles-behind.glsl"

uniform sampler2D u_edges;

varying vec2 v_place;  // how far along the piece, as a share, and how far into the tile, in metres

#ifdef VERTEX
// The quad reaches from `outside` metres out of the tile to `inside` metres into it.
void emitEdge(vec2 inward, float outside, float inside) {
  vec2 corner = quadCorner();
  v_place = vec2(corner.x, mix(-outside, inside, corner.y));
  v_world = vec3(mix(edge_ends.xy, edge_ends.zw, corner.x) + inward * v_place.y, edge_z);
  gl_Position = clipFromWorld(v_world);
}
#else
float atPixel(vec2 ends) {
  return mix(ends.x, ends.y, v_place.x);
}
#endif
