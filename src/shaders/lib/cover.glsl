// The shelters as the rain sees them. Each texel of the map is a place where rain would land, and holds the height of
// the highest roof on the way there, as a share of a range.
#include "quad.glsl"

uniform vec4 u_coverArea;     // the least x and z, and the extent along each
uniform vec2 u_coverHeights;  // the lowest height, and the range above it
uniform vec2 u_rainLean;      // how far rain drifts along x and z for each metre it falls

vec2 coverUv(vec3 world) {
  return (world.xz + u_rainLean * (world.y - u_coverHeights.x) - u_coverArea.xy) / u_coverArea.zw;
}

float coverShare(float y) {
  return (y - u_coverHeights.x) / u_coverHeights.y;
}

// From the side: where the rain lands that would reach the map's bottom at x. `y` is the lowest height in a pit.
vec2 landingOf(sampler2D map, float x) {
  float share = texelFetch(map, ivec2((x - u_coverArea.x) / u_coverArea.z * float(textureSize(map, 0).x), 0), 0).r;
  return vec2(x - u_rainLean.x * share * u_coverHeights.y, u_coverHeights.x + share * u_coverHeights.y);
}

bool isCovered(sampler2D map, vec3 world) {
  vec2 uv = coverUv(world);
  return uv == fract(uv) && max(coverShare(world.y), 0.0) < textureLod(map, uv, 0.0).r;
}
