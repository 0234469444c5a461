// The layer of cloud, as it is seen from below.
#include "air.glsl"

uniform vec3 u_sunDirection;
uniform vec3 u_cloudLight;  // the beam as it is up there, where the sun sets later
uniform float u_mist;       // the optical depth of haze and mist, straight up

// Where a line of sight meets the layer. It is domed a little, so that the horizon is not endless.
vec2 onClouds(vec3 sight) {
  return vec2(sight.x, -1.3 * sight.z) / (max(sight.y, 0.0) + 0.2) * 1.7 - u_clouds.xy;
}

float broadCloud(vec2 at) {
  vec4 broad = valueNoise(at);
  return 0.62 * broad.x + 0.38 * valueNoise(at * 2.0 + broad.zw).y;
}

// Above 0 there is cloud. Unstable air heaps it, and gives it sharper and lumpier edges.
float cloudThickness(vec2 at) {
  vec4 warp = valueNoise(at * 3.0);
  float detail = 0.5 * valueNoise(at * 5.0 + warp.xy).z + 0.3 * valueNoise(at * 11.0 + 2.0 * warp.zw).w + 0.2 * valueNoise(at * 26.0).x;
  return 0.72 * broadCloud(at) + 0.28 * detail + 0.62 * u_clouds.z + 0.14 * smoothstep(0.8, 1.0, u_clouds.z) - 0.81;
}

float cloudOpacity(float thickness, vec3 sight) {
  float low = smoothstep(0.0, 0.1, sight.y);
  return mix(u_clouds.z * u_clouds.z, smoothstep(0.0, mix(0.13, 0.05, u_clouds.w), thickness), low);
}

// The share of the light from a bearing that gets through the mist.
float throughMist(vec3 sight) {
  return passedBy(u_mist / (max(sight.y, 0.0) + 0.03));
}

// Far enough to be outside any bank that has an end.
const float SKY_DISTANCE = 400.0;

// As a tangent each way from the eye. An oblique view has no eye, so its sky is that of one at `u_eyeZ`.
vec3 sightOfFrame(vec2 frame) {
  return normalize(vec3(frame.x, frame.y - u_projection.w, -u_eyeZ));
}
