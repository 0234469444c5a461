// Each probe's share of the sky's light, and the light that it gets from walls. Each run adds a bounce to the one before.
// All runs but the last give what falls on the walls beside a probe, since that is what the next one bounces.
// The variant BLUR evens neighbours out along one axis, unless there is rock between them.
#include "lib/frame.glsl"
#include "lib/matter.glsl"
#include "lib/probe-rays.glsl"
#include "lib/screen.glsl"

uniform sampler2D u_rayEnds;
uniform sampler2D u_rayColors;
uniform sampler2D u_wallLight;
uniform sampler2D u_probeSky;
uniform sampler2D u_probeLight;
uniform vec3 u_levelGains;
uniform vec2 u_probeStep;  // for a blur, its axis. Otherwise x says whether there was a run before, and y whether one follows

#ifndef VERTEX
layout(location = 0) out vec4 o_sky;
layout(location = 1) out vec4 o_light;

void add(vec3 sky, vec3 light, float weight) {
  o_sky += vec4(sky, 1.0) * weight;
  o_light += vec4(light, 1.0) * weight;
}

#ifdef BLUR
void addNeighbour(ivec2 probe, ivec2 way, float weight) {
  for (int i = 1; i <= int(PROBE_TEXELS); i++) {
    if (isRock(texelOfProbe(probe) + i * way)) return;
  }
  ivec2 at = clamp(probe + way, ivec2(0), textureSize(u_probeSky, 0) - 1);
  add(texelFetch(u_probeSky, at, 0).rgb, texelFetch(u_probeLight, at, 0).rgb, weight);
}

void gather(ivec2 probe) {
  addNeighbour(probe, ivec2(0), 1.0);
  addNeighbour(probe, ivec2(u_probeStep), 0.5);
  addNeighbour(probe, -ivec2(u_probeStep), 0.5);
}
#else
void addRay(ivec2 ray, float weight) {
  vec4 end = texelFetch(u_rayEnds, ray, 0);
  vec3 color = texelFetch(u_rayColors, ray, 0).rgb * end.w;
  color *= color;
  float kind = round(255.0 * end.z);
  ivec2 beside = ivec2(255.0 * end.xy + 0.5);
  vec3 sky = vec3(kind == RAY_MEETS_SKY ? PI : 0.0);
  vec3 light = vec3(kind == RAY_MEETS_GLOW ? u_levelGains.z : 0.0);
  if (kind == RAY_MEETS_WALL) {
    sky = u_levelGains.y * u_probeStep.x * texelFetch(u_probeSky, beside, 0).rgb;
    light = u_levelGains.y * (texelFetch(u_wallLight, beside, 0).rgb + u_probeStep.x * texelFetch(u_probeLight, beside, 0).rgb);
  }
  add(sky * color, light * color, weight);
}

void gather(ivec2 probe) {
  bool isLast = u_probeStep.y == 0.0;
  vec4 walls = isLast ? vec4(1.0) : wallsBeside(texelOfProbe(probe));
  for (int i = 0; i < int(PROBE_RAYS) && walls != vec4(0.0); i++) {
    float angle = angleOfRay(probe, i);
    float weight = isLast ? 1.0 : takenByWalls(walls, vec2(cos(angle), sin(angle)));
    if (weight > 0.0) addRay(texelOfRay(probe, i, textureSize(u_wallLight, 0)), weight);
  }
}
#endif

void main() {
  ivec2 probe = ivec2(gl_FragCoord.xy);
  o_sky = o_light = vec4(0.0);
  if (isRock(texelOfProbe(probe))) return;
  gather(probe);
  o_sky /= o_sky.a + 1e-9;
  o_light = min(o_light / (o_light.a + 1e-9), BRIGHTEST);
}
#endif
