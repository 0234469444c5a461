// How a floor shines: grit pokes through a thin film, hollows hold a smoother one, and the deepest hold puddles.
#include "air.glsl"
#include "floor.glsl"
#include "ground.glsl"
#include "hollows.glsl"
#include "material.glsl"
#include "ripples.glsl"
#include "wet-map.glsl"

uniform sampler2D u_wetMap;

#ifndef VERTEX
struct Wet {
  float gloss;
  float darkening;
  float pooled;
  float rain;
  float dryRoughness;
  float snow;
};

// `look` is gloss, darkening, the share in puddles or under snow, and dry roughness.
Wet wetOf(vec4 look, float pooling, float rain) {
  return Wet(look.x, look.y, max(look.z - 0.002, 0.0) * pooling, rain, look.w, HAS_SNOW ? max(-look.z - 0.002, 0.0) : 0.0);
}

Wet wetAt(vec3 world) {
  if (floor_kind == FLOOR_ROOF) return wetOf(floor_wetness, 1.0, floor_rain);
  if (u_wetRows.z == 0.0) return wetOf(u_groundWet, 1.0, u_veil.w);
  vec4 wet = textureLod(u_wetMap, wetUv(world.xz), 0.0);
#ifdef SNOW
  wet.b = min(wet.b, 0.5 - 0.5 * sqrt(min(snowMapAt(world.xz).r / 0.02, 1.0)));  // its banks reach in under roofs
#endif
  return wetOf(vec4(2.0 * wet.r, wet.g, 2.0 * wet.b - 1.0, u_groundWet.w), levelAt(world.x).pooling, u_veil.w * (1.0 - wet.a));
}

#hook SNOW_ON_FLOOR

// The slope of its gloss, its roughness, and how far standing water covers it.
vec4 floorGloss(vec3 world, vec2 relief, Wet wet) {
  float metersPerPixel = abs(dFdy(world.z));
  vec2 grit = 0.13 * gritAt(world, 56.0).xy + 0.06 * gritAt(world, 14.0).zw;
  vec2 slope = floorSlope(world);
  float dry = (IS_PAINTED ? 1.0 : wet.dryRoughness) * 0.8 + 0.01;
#ifdef SNOW_ON_FLOOR
  if (HAS_SNOW && wet.snow > 0.0) {
    float bare = 1.0 - snowAt(world, relief, wet.snow) * step(RIME_COVER, wet.snow);
    wet.gloss *= bare;
    dry = mix(0.6, dry, bare);
    relief *= bare;
  }
#endif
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
  if (floor_kind == FLOOR_ROOF) ground = Ground(floor_color, vec2(0.0), 1.0);
  return ground;
}
#endif
