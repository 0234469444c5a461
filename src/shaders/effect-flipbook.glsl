// Each frame is a ray march through a ball of billows, which boil outward and at last come apart.
// It holds how deep in a fold each ray ends, the normal's x and y there, and the thickness.
#include "lib/screen.glsl"

uniform sampler2D u_billows;

#ifndef VERTEX
out vec4 o_puff;

const int STEPS = 44;
const mat3 TWIST = mat3(0.36, 0.48, -0.8, -0.8, 0.6, 0.0, 0.48, 0.64, 0.6);

vec4 sliceAt(vec2 at, float slice) {
  vec2 tile = vec2(mod(slice, BILLOW_TILES), floor(slice / BILLOW_TILES));
  return textureLod(u_billows, (tile + (at + 0.5) / (BILLOW_SIDE + 1.0)) / BILLOW_TILES, 0.0);
}

vec4 billowAt(vec3 place) {
  vec3 at = fract(place) * (BILLOW_SIDE - 1e-3);
  vec4 billow = mix(sliceAt(at.xy, floor(at.z)), sliceAt(at.xy, mod(floor(at.z) + 1.0, BILLOW_SIDE)), fract(at.z));
  return vec4(2.0 * billow.xyz - 1.0, billow.w);
}

// The way out of the lumps, and how far between them a place is: three sizes, each riding on the last.
vec4 foldAt(vec3 place, float age) {
  vec3 at = place * (0.42 - 0.07 * age) + vec3(0.39, 0.17 - 0.05 * age, 0.6 - 0.1 * age);
  vec4 large = billowAt(at);
  vec4 middling = billowAt(TWIST * at * 2.3 + 0.03 * large.xyz + 0.1 * age);
  vec4 small = billowAt(TWIST * TWIST * at * 5.3 + 0.04 * middling.xyz - 0.16 * age);
  vec3 way = large.xyz + 0.8 * middling.xyz * TWIST + 0.55 * small.xyz * TWIST * TWIST;
  return vec4(way, 0.55 * large.w + 0.3 * middling.w + 0.15 * small.w);
}

void main() {
  vec2 cell = floor(v_uv * FLIPBOOK_SIDE);
  vec2 at = 2.0 * fract(v_uv * FLIPBOOK_SIDE) - 1.0;
  float age = (cell.x + FLIPBOOK_SIDE * cell.y) / (FLIPBOOK_SIDE * FLIPBOOK_SIDE - 1.0);
  float depth = sqrt(max(1.0 - dot(at, at), 0.0));
  float stride = 2.0 * depth / float(STEPS);
  float thickness = 0.0;
  vec4 seen = vec4(0.0, 0.0, 1e-4, 0.0);
  float weights = 1e-4;
  for (int i = 0; i < STEPS && depth > 0.0; i++) {
    vec3 place = vec3(at, depth - (float(i) + 0.5) * stride);
    vec4 fold = foldAt(place, age);
    float inside = 0.97 - length(place) - fold.w * (0.8 + 0.55 * age);
    float density = smoothstep(0.0, 0.05 + 0.14 * age, inside) * stride;
    float weight = exp(-22.0 * thickness) * (1.0 - exp(-22.0 * density));
    seen += weight * vec4(normalize(place + 1.1 * fold.xyz), fold.w);
    weights += weight;
    thickness += density;
  }
  float cover = 1.0 - exp(-1.6 * thickness);
  float heat = smoothstep(0.05, 0.5, seen.w / weights) * mix(0.35, 1.0, smoothstep(0.0, 0.7, cover));
  o_puff = vec4(heat, 0.5 + 0.5 * normalize(seen.xyz).xy, cover);
}
#endif
