// A flame as a small glowing volume. Lengths are in flame heights, from its root. Has a twin in physics/flame.ts.
#include "noise.glsl"
#include "torch.glsl"

flat varying vec3 v_up;
flat varying vec3 v_across;  // the part of the body's axis that is square to v_up

#ifndef VERTEX
// Its density and its temperature, how far up it a point is, and its radius there.
vec4 sampleFlame(vec3 point) {
  float height = dot(point, v_up);
  float lifted = max(height, 0.0);
  vec3 off = point - v_up * height - v_across * (FLAME_CARRY * smoothstep(-0.1, 0.4, height));
  float sway = 0.42 * lifted * sqrt(lifted);
  float side = off.x * v_up.y - off.y * v_up.x + sway * (valueNoise(vec2(torch_seed, 2.0 * height - torch_phase)).r - 0.5);
  float tongues = valueNoise(vec2(torch_seed + 11.0 * side + 4.0 * off.z, 3.0 * height - 2.0 * torch_phase)).g;
  float fine = valueNoise(vec2(torch_seed + 25.0 * side - 7.0 * off.z, 7.0 * height - 3.0 * torch_phase)).b;
  float along = height * (0.72 + 0.75 * tongues + 0.25 * fine);
  float radius = FLAME_SWELL * sqrt(smoothstep(-0.14, 0.2, along)) * (1.0 - clamp(along, 0.0, 1.0));
  float inside = max(0.0, 1.0 - (side * side + off.z * off.z) / (radius * radius + 1e-7));
  float density = radius > 0.0 ? min(1.0, 2.5 * inside) : 0.0;
  return vec4(density, inside * (1.0 - 0.7 * along) * (0.6 + 0.7 * fine) * torch_heat, height, radius * sqrt(inside));
}

vec3 flameColor(float hot, float height) {
  return mix(torch_rootColor, mix(torch_edgeColor, torch_coreColor, hot * hot), smoothstep(-0.1, 0.1, height));
}

vec3 squeezed(vec3 vector) {
  return vector + v_up * dot(vector, v_up) * (FLAME_BOUND / FLAME_HALF_HEIGHT - 1.0);
}

// Premultiplied. Without the variant VOLUME, one sample through its middle stands for all.
vec4 flameAlong(vec3 from, vec3 way, float stop) {
  vec3 start = squeezed(from - v_up * FLAME_MIDDLE);
  vec3 squeezedWay = squeezed(way);
  float middle = -dot(start, squeezedWay) / dot(squeezedWay, squeezedWay);
  float squared = middle * middle - (dot(start, start) - FLAME_BOUND * FLAME_BOUND) / dot(squeezedWay, squeezedWay);
  if (squared <= 0.0) return vec4(0.0);
  vec4 sum = vec4(0.0);
#ifdef VOLUME
  float stride = 2.0 * sqrt(squared) / FLAME_SAMPLES;
  for (int i = 0; i < int(FLAME_SAMPLES); i++) {
    float near = middle - sqrt(squared) + float(i) * stride;
    vec4 flame = sampleFlame(from + way * (near + 0.5 * stride));
    float taken = (1.0 - sum.a) * (1.0 - exp(-FLAME_EXTINCTION * flame.x * clamp(stop - near, 0.0, stride)));
    sum += taken * vec4(flameColor(flame.y, flame.z), 1.0);
  }
#else
  vec4 flame = sampleFlame(from + way * middle);
  float crossed = clamp(stop - middle + flame.w, 0.0, 2.0 * flame.w);
  sum = (1.0 - exp(-0.8 * FLAME_EXTINCTION * flame.x * crossed)) * vec4(flameColor(0.7 * flame.y, flame.z), 1.0);
#endif
  return sum * vec4(vec3(1.0), torch_soot);
}
#endif
