// The ground's gloss: grit pokes through a thin film, and hollows hold a smoother one.
#include "lib/ground.glsl"
#include "lib/rings.glsl"

#ifndef VERTEX
out vec4 o_surface;

void main() {
  vec3 world = groundFromFrame(v_frame);
  vec3 normal = groundAt(world).normal;
  vec2 at = vec2(world.x + u_phase.x, world.z);
  float metersPerPixel = abs(dFdy(world.z));
  float gloss = u_groundWet.y;

  float lie = 0.55 * valueNoise(at * vec2(0.5, 0.8)).r + 0.3 * valueNoise(at * vec2(1.5, 2.3)).g + 0.15 * valueNoise(at * 5.0).b;
  float hollow = gloss * smoothstep(0.42, 0.66, mix(lie, 0.5, smoothstep(0.2, 1.0, metersPerPixel)));
  // As it dries, the crowns go first.
  float film = smoothstep(0.0, 0.5, gloss * 1.5 + lie - 1.0 + 0.5 * gloss) * min(1.0, gloss * 8.0);

  vec2 grit = 0.13 * gritAt(world, 56.0).xy + 0.06 * gritAt(world, 14.0).zw;
  vec2 slope = -normal.xz / max(normal.y, 0.2) * (1.0 - 0.5 * hollow) + grit * u_groundWet.z * 1.4 * (1.0 - 0.7 * hollow);
  slope += ringSlope(world.xz, u_groundWet.w, metersPerPixel) * (0.35 + 0.65 * hollow) * film;
  float wetRoughness = u_groundWet.z * mix(0.17, 0.065, hollow) + 0.01;
  o_surface = vec4(slope, mix(u_groundWet.z * 0.8 + 0.01, wetRoughness, film), 0.0);
}
#endif
