uniform sampler2D u_noise;
uniform vec2 u_phase;  // the camera's x and the game time, each wrapped where every pattern repeats

// Four smooth noises from 0 to 1, with one cell to a unit.
vec4 valueNoise(vec2 at) {
  vec2 part = fract(at);
  return textureLod(u_noise, (floor(at) + part * part * (3.0 - 2.0 * part) + 0.5) / NOISE_SIZE, 0.0);
}

// Four numbers from 0 to 1 (a permuted congruential hash, after Jarzynski and Olano 2020).
vec4 hash(uvec2 seed) {
  uvec4 v = uvec4(seed, seed.x ^ 0x9e37u, seed.y + 77u) * 1664525u + 1013904223u;
  v += v.yzxy * v.wxyz;
  v ^= v >> 16u;
  v += v.yzxy * v.wxyz;
  v ^= v >> 16u;
  return vec4(v >> 8u) / 16777216.0;
}
