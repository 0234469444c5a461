// How wet the ground is, place by place. The map lies as the eye sees level ground, so it is finest where that is near.
// It holds half the gloss (a sheet of water has 2), darkening, the share in puddles (from -1, all under
// snow, to 1), and the share of the rain kept off.
#include "frame.glsl"

uniform vec3 u_wetRows;    // z over spread at its bottom and its top, and whether there is a map
uniform vec4 u_groundWet;  // of the open ground: gloss, darkening, share in puddles, dry roughness

vec2 wetUv(vec2 place) {
  vec2 seen = place / spreadAt(place.y);
  return vec2(0.5 + 0.5 * seen.x / u_frame.x, (seen.y - u_wetRows.x) / (u_wetRows.y - u_wetRows.x));
}

vec2 placeOnWetMap(vec2 uv) {
  float seenZ = mix(u_wetRows.x, u_wetRows.y, uv.y);
  float z = seenZ / max(1.0 + seenZ * u_projection.x, 1e-3);
  return vec2((2.0 * uv.x - 1.0) * u_frame.x * spreadAt(z), z);
}

// How far a place is under a shelter, whose softness is negative if it is round. Has a twin in queries/footprints.ts.
float shareInPatch(vec2 place, vec4 bounds, float softness) {
  vec2 off = abs(place - bounds.xy);
  vec2 inside = bounds.zw - off;
  float inset = softness < 0.0 ? (1.0 - length(off / bounds.zw)) * min(bounds.z, bounds.w) : min(inside.x, inside.y);
  return smoothstep(-abs(softness), abs(softness), inset);
}

#ifdef VERTEX
// `bounds` are x, z, half width and half length.
vec2 wetUvOfCorner(vec4 bounds, float margin) {
  vec2 corner = bounds.xy + (quadCorner() * 2.0 - 1.0) * (bounds.zw + margin);
  return wetUv(vec2(corner.x, min(corner.y, placeOnWetMap(vec2(0.0)).y)));
}
#endif
