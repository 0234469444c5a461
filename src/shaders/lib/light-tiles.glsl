// Gathering: each texel goes through the lights that its tile lists, so nothing is blended however many there are.
#define LIGHTS_IN_LOOP
#define TILED
#include "level-shadow.glsl"
#include "shadow.glsl"
#include "tile-grid.glsl"

uniform sampler2D u_tileLists;

#ifndef VERTEX
ivec2 ownTile;
int lightWord;
uint lightsLeft;  // of that word
int lightIndex;

uint listedWord(int grid) {
  uvec4 bytes = uvec4(255.0 * texelFetch(u_tileLists, cornerOfGrid(grid) + ownTile, 0) + 0.5) << uvec4(0, 8, 16, 24);
  return bytes.x | bytes.y | bytes.z | bytes.w;
}

// Takes a texel of the light buffer or the volume.
void beginLights(ivec2 at) {
  ownTile = ivec2((vec2(at) + 0.5) / u_tileGrid.z);
  lightWord = -1;
  lightsLeft = 0u;
}

// Loads the next light of this tile, and returns whether there was one.
bool nextLight() {
  while (lightsLeft == 0u && ++lightWord < int(u_tileWords.y)) lightsLeft = listedWord(lightWord);
  if (lightsLeft == 0u) return false;
  uint lowest = lightsLeft & (~lightsLeft + 1u);
  lightsLeft ^= lowest;
  lightIndex = 32 * lightWord + placeOfBit(lowest);
  loadLightRecord(u_lights, lightIndex);
  return true;
}

// Shadows of the light that is loaded need this first.
void loadNearCasters() {
  int first = int(u_tileWords.y) + lightIndex * int(u_tileWords.z);
  float count = min(light_capsules + light_blocks, 32.0 * u_tileWords.z);
  nearCasters = uvec3(0u);
  if (count > 0.0) nearCasters.x = listedWord(first);
  if (count > 32.0) nearCasters.y = listedWord(first + 1);
  if (count > 64.0) nearCasters.z = listedWord(first + 2);
}

// Keeps a sum of directions within a half float, and its mean as it is.
vec4 boundedDirection(vec4 sum) {
  return sum * min(1.0, BRIGHTEST / (sum.w + 1e-9));
}
#endif
