// The sky with its cloud and far veils of rain. The variant MIRROR draws it into the mirror picture.
#include "lib/lit.glsl"
#include "lib/noise.glsl"
#include "lib/screen.glsl"

uniform vec4 u_clouds;  // drift along x and z, cover, the eye's distance
uniform vec4 u_veil;    // lean, how far it has fallen, how far it has drifted, strength

#ifndef VERTEX
layout(location = 0) out vec4 o_color;
#ifdef MIRROR
layout(location = 1) out vec4 o_height;
#endif

float cloudNoise(vec2 at) {
  vec4 broad = valueNoise(at);
  at += 0.5 * broad.zw;
  return 0.5 * broad.x + 0.27 * valueNoise(at * 2.0).y + 0.14 * valueNoise(at * 5.0).z + 0.09 * valueNoise(at * 11.0).w;
}

// `sight` is the tangent of the angle to the right and above the horizon.
vec3 skyColor(vec2 sight) {
  float up = max(sight.y, 0.0);
  float high = 1.0 - exp(-4.0 * up);
  vec3 color = mix(u_horizon, u_zenith, high);

  float cover = u_clouds.z;
  if (cover > 0.0) {
    float noise = cloudNoise(vec2(sight.x, 1.3) / (up + 0.22) * 1.6 - u_clouds.xy);
    float thickness = noise + 0.75 * cover - 0.85;
    // Thin cloud is bright with the light behind it, and thick cloud dark.
    vec3 shade = mix(color, vec3(luminance(color)), 0.8 * (1.0 - cover)) * mix(1.55, 0.5, smoothstep(0.12, 0.7, thickness));
    vec3 cloud = shade + u_sunLight * 0.75 * (1.0 - smoothstep(0.0, 0.45, thickness));
    float clearness = exp(-u_extinction * 12.0 / (up + 0.02));
    color = mix(color, cloud, smoothstep(0.0, 0.12, thickness) * smoothstep(0.0, 0.12, up) * clearness);
  }

#ifdef MIRROR
  return color;
#else
  vec2 inVeil = vec2(sight.x + u_veil.x * sight.y, sight.y);
  float sheets = valueNoise(inVeil * vec2(9.0, 1.2) + vec2(-u_veil.z, u_veil.y * 0.25)).r - 0.5;
  float strands = valueNoise(inVeil * vec2(170.0, 9.0) + vec2(0.0, u_veil.y * 4.0)).g - 0.5;
  return color * (1.0 + u_veil.w * (0.22 * sheets + 0.09 * strands * (1.0 + sheets)));
#endif
}

void main() {
#ifdef MIRROR
  vec2 frame = vec2((v_uv.x * 2.0 - 1.0) * u_frame.x, mix(u_mirrorRows.x, u_mirrorRows.y, v_uv.y));
  o_color = vec4(skyColor(vec2(frame.x, u_projection.w - frame.y) / u_clouds.w), 1.0);
  o_height = vec4(max(u_projection.w - frame.y, 0.0) * 4.0, 0.0, 0.0, 1.0);
#else
  vec2 frame = frameFromClip(v_uv * 2.0 - 1.0);
  Lit lit;
  litFromBuffer(vec4(SURFACE_SKY), lit);
  o_color = vec4(min(skyColor(vec2(frame.x, frame.y - u_projection.w) / u_clouds.w) + lit.glow, BRIGHTEST), 1.0);
#endif
}
#endif
