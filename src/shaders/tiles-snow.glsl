// Snow on floors, and icicles under lips.
#include "lib/tiles-edge.glsl"

// Snow hangs over a tile's front by this share of its depth, and by this many metres at most.
const float OVERHANG = 1.3;
const float LONGEST_OVERHANG = 0.32;

#ifdef VERTEX
void main() {
  loadEdgeRecord(u_edges, quadIndex());
  float deepest = max(edge_snow.x, edge_snow.y);
  emitEdge(vec2(0.0, -1.0), deepest > 0.0 ? 1.2 * deepest + u_frame.w : 0.0, deepest > 0.0 ? LONGEST_OVERHANG + 2.0 * u_frame.w : 1.5 * edge_icicle);
  gl_Position.z = depthAt(edge_z + 0.02);
}
#else
out vec4 o_color;

const float ICICLE_SPACING = 0.19;
const vec3 SNOW_SHADE = vec3(0.5, 0.6, 0.8);
const vec3 ICE_ALBEDO = vec3(0.5, 0.68, 0.85);

// Its albedo and how far it covers the pixel. They are longest at the lip, and lit along one side.
vec4 icicle() {
  float spacing = isOnGrid() ? max(3.0, round(ICICLE_SPACING / pixelMeters())) * pixelMeters() : ICICLE_SPACING;
  float at = v_place.x * abs(edge_ends.z - edge_ends.x) / spacing;
  float chance = hash(uvec2(at, mod(round(8.0 * (edge_ends.x + u_phase.x)), 8192.0))).x;
  float tip = edge_icicle * (0.3 + 1.2 * chance * chance) * (1.0 - 0.12 * floor(at));
  float off = (fract(at) - 0.5) * spacing;
  float halfWidth = 0.42 * spacing * (1.0 - v_place.y / tip);
  return vec4(mix(ICE_ALBEDO, SNOW_ALBEDO, step(off, 0.01)), 0.85 * upTo(halfWidth, abs(off) - 0.05 * pixelMeters()) * step(v_place.y, tip));
}

vec4 snow() {
  float depth = atPixel(edge_snow);
  vec4 lumps = valueNoise(vec2(levelX() * 2.0, 5.0));
  vec4 fringe = valueNoise(vec2(levelX() * 6.0, 9.0));
  // A dusting lies in patches.
  if (depth < 0.02 * fringe.g + 1e-4) return vec4(0.0);
  float top = depth * (0.8 + 0.35 * lumps.r);
  float hem = max(min(OVERHANG * depth, min(LONGEST_OVERHANG, 0.6 * length(edge_inward))) * (0.3 + 0.7 * fringe.r), pixelMeters());
  float down = (v_place.y + top) / (top + hem);
  float shade = isOnGrid() ? 0.45 * step(0.55, down) + 0.5 * step(hem - pixelMeters(), v_place.y) * step(2.5 * pixelMeters(), top + hem) : down * down;
  shade += 0.45 * step(0.5, atPixel(edge_trodden));
  return vec4(mix(SNOW_ALBEDO, SNOW_SHADE, min(shade, 1.0)), upTo(top, -v_place.y) * upTo(hem, v_place.y));
}

void main() {
  vec4 paint = edge_icicle > 0.0 ? icicle() : snow();
  if (paint.a == 0.0) discard;
  Lit lit = litAbove(v_place.y);
  o_color = vec4(asSeen(underLight(paint.rgb, lit.light + lightHere(u_openLight)), lit), 1.0) * paint.a;
}
#endif
