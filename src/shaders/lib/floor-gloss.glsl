// How a floor shines: grit pokes through a thin film, hollows hold a smoother one, and the deepest hold puddles.
#include "air.glsl"
#include "floor.glsl"
#include "ground.glsl"
#include "ripples.glsl"
#include "wet-map.glsl"

uniform sampler2D u_wetMap;
uniform vec2 u_groundLie;  // the seed of its hollows, and the wind along x

#ifndef VERTEX
struct Wet {
  float gloss;
  float darkening;
  float pooled;
  float rain;
  float dryRoughness;
};

Wet wetAt(vec3 world) {
  if (f_plane.w == FLOOR_ROOF) return Wet(f_wet.x, f_wet.y, f_wet.z, f_look.w, f_wet.w);
  if (u_wetRows.z == 0.0) return Wet(u_groundWet.x, u_groundWet.y, u_groundWet.z, u_veil.w, u_groundWet.w);
  vec4 wet = textureLod(u_wetMap, wetUv(world.xz), 0.0);
  return Wet(2.0 * wet.r, wet.g, wet.b * levelAt(world.x).w, u_veil.w * (1.0 - wet.a), u_groundWet.w);
}

// These two have twins in physics/basin.ts.
float groundLie(vec2 at) {
  vec2 seed = vec2(0.0, u_groundLie.x);
  return 0.62 * valueNoise(at * vec2(0.5, 0.8) + seed).r + 0.27 * valueNoise(at * vec2(1.5, 2.3) + seed).g + 0.11 * valueNoise(at * 5.0 + seed).b;
}

float lieBelow(float share) {
  float off = min(share, 1.0) - 0.5;
  return 0.5 + 0.42 * off + 7.0 * off * off * off * off * off;
}

// A floor with puddles of its own stops short of this, which marks a water.
const float NATURAL_COVER = 0.98;

// The slope of its gloss, its roughness, and how far standing water covers it.
vec4 floorGloss(vec3 world, vec2 relief, Wet wet) {
  float metersPerPixel = abs(dFdy(world.z));
  vec2 grit = 0.13 * gritAt(world, 56.0).xy + 0.06 * gritAt(world, 14.0).zw;
  vec2 slope = floorSlope(world);
  float dry = wet.dryRoughness * 0.8 + 0.01;
  if (wet.gloss + wet.pooled == 0.0) return vec4(slope + relief + grit * wet.dryRoughness * 1.4, dry, 0.0);

  float far = smoothstep(0.2, 1.0, metersPerPixel);
  float lie = mix(groundLie(vec2(world.x + u_phase.x, world.z)), 0.5, far);
  float depth = wet.pooled > 0.0 ? lieBelow(wet.pooled) - lie : -1.0;
  float water = smoothstep(0.0, 0.035 + 0.2 * metersPerPixel, depth);
  float gloss = max(wet.gloss, smoothstep(-0.07, 0.0, depth) * min(1.0, 30.0 * wet.pooled));
  float sheet = max(max(gloss - 1.0, 0.0), water);
  gloss = min(gloss, 1.0);
  float hollow = max(gloss * smoothstep(0.42, 0.66, 1.0 - lie), sheet);
  // As it dries, the crowns go first.
  float film = smoothstep(0.0, 0.5, 2.0 * gloss - lie) * min(1.0, gloss * 8.0);

  vec2 grain = (relief * (1.0 - 0.5 * hollow) + grit * wet.dryRoughness * 1.4 * (1.0 - 0.7 * hollow)) * (1.0 - 0.8 * sheet - 0.2 * water);
  vec3 wind = water > 0.0 ? 0.5 * water * ruffle(world.xz, u_groundLie.y, metersPerPixel) : vec3(0.0);
  slope += grain + wind.xy + ringSlope(world.xz, wet.rain, metersPerPixel) * (0.35 + 0.65 * hollow) * film;
  float wetRoughness = wet.dryRoughness * mix(0.17, 0.065, hollow) * (1.0 - 0.65 * sheet - 0.2 * water) + 0.01 + wind.z;
  return vec4(slope, mix(dry, wetRoughness, film), NATURAL_COVER * water);
}

Ground floorPicture(vec3 world) {
  Ground ground = groundAt(world);
  if (f_plane.w == FLOOR_ROOF) ground = Ground(f_look.rgb, vec2(0.0));
  return ground;
}
#endif
