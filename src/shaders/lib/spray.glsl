// Heavy rain raises a fine spray, which lies on the ground and thins with height.
#include "air.glsl"

const float SPRAY_HEIGHT = 0.22;

// `light` is what falls there, and `rain` its strength from 0 to 1.
vec3 throughSpray(vec3 color, vec3 world, float height, vec3 toEye, vec3 light, float rain) {
  float strength = smoothstep(0.55, 1.0, rain) * min(u_air.y * SPRAY_PER_EXTINCTION, 0.6);
  if (strength == 0.0 || height > 5.0 * SPRAY_HEIGHT) return color;
  float gusts = 0.3 + 1.4 * valueNoise(vec2(2.5 * (world.x * 0.2 - u_veil.z), world.z * 0.7 + 2.0 * height + 0.5 * u_veil.y)).b;
  float depth = strength * gusts * SPRAY_HEIGHT / max(toEye.y, 0.12) * exp(-max(height, 0.0) / SPRAY_HEIGHT);
  return mix(0.3 * light, color, passedBy(depth));
}
