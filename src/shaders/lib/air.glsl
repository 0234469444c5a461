// The sky's light, and what the air does to light on its way to the eye.
#include "frame.glsl"

uniform vec3 u_diffuse;  // the sky without the sun, on level ground
uniform vec3 u_horizon;
uniform vec3 u_zenith;
uniform vec3 u_sunLight;
uniform vec3 u_sunDirection;
uniform float u_extinction;

// The share of the light on the ground that comes back up.
const float GROUND_BOUNCE = 0.2;

vec3 skyLightOn(vec3 normal) {
  vec3 fromBelow = GROUND_BOUNCE * (u_diffuse + u_sunLight * max(u_sunDirection.y, 0.0));
  return mix(fromBelow, u_diffuse, 0.5 + 0.5 * normal.y);
}

float transmittanceTo(float z, vec3 toEye) {
  return exp(-u_extinction * max(u_eyeZ - z, 0.0) / toEye.z);
}

// Near air stands in the street's shade; far air is as bright as the horizon.
vec3 throughAir(vec3 color, float transmittance) {
  float far = 1.0 - transmittance;
  return mix(color, mix(0.08 * u_diffuse, u_horizon, far * sqrt(far)), far);
}
