// Drops on the glass. Each cell of a grid has one after another, which grows, sits, slides and dries.
#include "noise.glsl"

uniform vec2 u_lensDrops;  // how wet the glass is from 0 to 1, and the picture's width over its height

// The place in a drop from -1 to 1, and how far the drop covers it. `rows` is how many cells the picture is tall.
vec3 lensDropIn(vec2 uv, float rows, uint layer) {
  vec2 at = vec2((uv.x - 0.5) * u_lensDrops.y * 2.0, uv.y) * rows;
  at.y += 0.37 * floor(at.x);
  uvec2 cell = uvec2(ivec2(floor(at)) + 500);
  float time = u_phase.y / 8.0 + hash(uvec2(cell.x + 1000u * cell.y, layer)).x;
  vec4 chance = hash(uvec2(cell.x + 1000u * cell.y, layer + 2u * uint(time) + 2u));
  float age = fract(time);
  float there = smoothstep(0.0, 0.08, 0.3 * u_lensDrops.x - chance.w);
  float grown = smoothstep(0.0, 0.015, age) * (0.8 + 0.2 * smoothstep(0.0, 0.4, age));
  float radius = (0.08 + 0.1 * chance.z) * there * grown * sqrt(1.0 - smoothstep(0.8, 1.0, age));
  if (radius < 0.005) return vec3(0.0);
  // The heavier it is, the farther it slides.
  float slid = smoothstep(0.45, 0.85, age) * chance.z;
  vec2 center = vec2(0.5 + 0.2 * (chance.x - 0.5) + 0.04 * sin(9.0 * slid), 0.78 - 0.12 * chance.y - 0.42 * slid);
  vec2 place = (fract(at) - center) * vec2(0.5, 1.0) / radius;
  place.x *= 1.0 + 0.18 * place.y;  // it hangs, wider below
  return vec3(place, 1.0 - smoothstep(0.78, 1.0, length(place)));
}

// A drop is a lens that shows the whole frame, small and upside down, with a dark rim.
vec3 throughLensDrops(vec3 light, sampler2D scene, vec2 uv) {
  vec3 drop = lensDropIn(uv, 4.0, 0u);
  if (drop.z == 0.0) drop = lensDropIn(uv + 0.31, 9.0, 1u);
  if (drop.z == 0.0) return light;
  vec3 seen = vec3(0.0);
  for (int i = 0; i < 4; i++) {
    vec2 blur = 0.012 * vec2(i == 0 ? 1 : i == 1 ? -1 : 0, i == 2 ? 1 : i == 3 ? -1 : 0);
    seen += min(textureLod(scene, mix(uv, vec2(0.5), 0.6) - 0.4 * drop.xy + blur, 0.0).rgb, 8.0);
  }
  return mix(light, 0.3 * seen * (1.0 - 0.5 * smoothstep(0.6, 1.0, length(drop.xy))), drop.z);
}
