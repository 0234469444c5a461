// What tiles and rooms make of the sky's light at each place.
#include "level.glsl"

uniform vec4 u_dark;  // the least light anywhere, and the share that lamps keep in the open

// Of the place that is being lit: the light that it has of its own, and its share of the light of an open place.
vec4 s_place = vec4(0.0, 0.0, 0.0, 1.0);

#hook TILE_LIGHT
#ifndef TILE_LIGHT
#define lightOfLevel(world) vec4(0.0, 0.0, 0.0, 1.0)
#endif

#ifdef PLACES_DIFFER
void standAt(vec3 world) {
  s_place = lightOfLevel(world);
  if (HAS_ROOMS) s_place += s_place.a * (1.0 - skyLightOfRooms(world)) * vec4(u_dark.rgb, -1.0);
}

// In painted art a lamp is lost in daylight, and shows where that is kept out.
float lampGainHere() {
  return IS_PAINTED ? mix(1.0, u_dark.a, s_place.a) : 1.0;
}

// Takes a light that is the same everywhere in the open.
vec3 lightHere(vec3 inOpen) {
  return inOpen * s_place.a + s_place.rgb;
}

// The same for the light of haze and fog, which take little of the level's own. A room's air is clear.
vec3 airLightHere(vec3 inOpen) {
  return HAS_LEVEL_LIGHT ? inOpen * s_place.a + 0.1 * s_place.rgb : inOpen;
}
#else
#define standAt(world)
#define lampGainHere() 1.0
#define lightHere(inOpen) (inOpen)
#define airLightHere(inOpen) (inOpen)
#endif
