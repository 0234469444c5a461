// Has a twin in physics/daylight.ts.
#include "air.glsl"

uniform vec3 u_cloudShadow;  // where the origin lies in the clouds' noise, and its threshold

float cloudOpening(vec3 world) {
  if (u_clouds.z == 0.0) return 1.0;
  vec2 at = (world.xz - u_beamDirection.xz * world.y / max(u_beamDirection.y, LOWEST_CLOUD_BEAM)) / CLOUD_SHADOW_METERS + u_cloudShadow.xy;
  float noise = 0.7 * valueNoise(at).r + 0.3 * valueNoise(3.0 * at).g;
  return smoothstep(u_cloudShadow.z - CLOUD_SHADOW_SOFTNESS, u_cloudShadow.z + CLOUD_SHADOW_SOFTNESS, noise);
}
