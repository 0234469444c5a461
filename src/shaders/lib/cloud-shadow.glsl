// Has a twin in physics/daylight.ts.
#include "air.glsl"

uniform vec3 u_cloudShadow;  // where the origin lies in the clouds' noise, and its threshold

// In the painted look the sun adds nothing, since the art is its own colour in the open. A shadow takes this away.
uniform vec3 u_shade;

// `cosine` is between a surface and the sun. With the sun behind it, only clouds shade it.
// Where tiles or a room keep the sky out, the sun brings the art's own colours back.
vec3 paintedShade(vec3 pastClouds, float pastCasters, float cosine) {
  vec3 arrives = pastClouds * mix(1.0, pastCasters, smoothstep(0.0, 0.1, cosine));
  vec3 inOpen = u_shade * (arrives - 1.0);
#ifdef PLACES_DIFFER
  return mix(2.4 * u_shade * arrives, inOpen, s_place.a);
#else
  return inOpen;
#endif
}

float cloudOpening(vec3 world) {
  float open = 1.0 - overcastAt(world.x);
#ifdef PLACES_DIFFER
  open *= skyLightOfRooms(world);
#endif
  if (!HAS_BEAM || u_clouds.z == 0.0) return open;
  vec2 at = (world.xz - u_beamDirection.xz * world.y / max(u_beamDirection.y, LOWEST_CLOUD_BEAM)) / CLOUD_SHADOW_METERS + u_cloudShadow.xy;
  float noise = 0.7 * valueNoise(at).r + 0.3 * valueNoise(3.0 * at).g;
  return open * mix(THIN_CLOUD_BEAM * (1.0 - u_clouds.z), 1.0, smoothstep(-1.0, 1.0, (noise - u_cloudShadow.z) / CLOUD_SHADOW_SOFTNESS));
}
