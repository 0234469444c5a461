// What the passes over tiles' edges share: a piece of an edge, and the light on it.
#include "../records/tiles.glsl"
#include "lit.glsl"
#include "material.glsl"
#include "tone.glsl"

uniform sampler2D u_edges;
uniform float u_isOnGrid;

varying vec3 v_world;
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

float pixelMeters() {
  return u_frame.w * spreadAt(edge_z);
}

// 1 up to an edge and 0 past it. Pixel art has no steps between.
float upTo(float edge, float at) {
  return u_isOnGrid > 0.0 ? step(at, edge) : clamp((edge - at) / pixelMeters() + 0.5, 0.0, 1.0);
}

// Along the level, so that patterns stay with it.
float levelX() {
  return v_world.x + u_phase.x;
}

// On what faces up and out.
Lit edgeLit() {
  Lit lit = litFromCell(sampleVolume(v_world + vec3(0.0, v_place.y, 0.1)), vec3(0.0, 0.7, 0.7), 0.8);
  lit.glow = glowAtPixel();
  return lit;
}

vec3 asSeen(vec3 color, Lit lit) {
  return min(throughAir(color, v_world, eyeFrom(v_world, towardEye(frameFromWorld(v_world)))) + lit.glow, BRIGHTEST);
}
#endif
