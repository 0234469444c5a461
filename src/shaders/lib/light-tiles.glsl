// Gathering: each texel goes through the lights that its tile lists, so nothing is blended however many there are.
#define LIGHTS_IN_LOOP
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
  vec4 bytes = texelFetch(u_tileLists, cornerOfGrid(grid) + ownTile, 0);
  uvec2 halves = uvec2(255.0 * (bytes.xz + 256.0 * bytes.yw) + 0.5);
  return halves.x | halves.y << 16;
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

// Shadows take most of the time, and those of a light that adds less than this share to a texel cannot be seen.
const float FAINT_SHARE = 0.02;
// What faint lights have added so far. It lowers that limit, so that together they stay within about twice the share.
vec3 faintSum = vec3(0.0);

// The share of this texel's light that fog lets through to the eye.
float seenThroughFog = 1.0;

// Call it before the lights. Returns the light that the fog lays over a point, as light on the point that would look as bright.
vec3 veilOver(vec3 world) {
  if (!hasBanks()) return vec3(0.0);
  vec3 toEye = towardEye(frameFromWorld(world));
  vec3 eye = eyeFrom(world, toEye);
  seenThroughFog = passedBy(bankDepth(outOfRoom(world, eye), eye));
  return fogLight(toEye) * (1.0 / max(seenThroughFog, 1e-6) - 1.0);
}

// From 0 to 1, how far the shadows of a light count. It `adds` so much to a texel that `has` so much.
// Each colour is judged apart, since a faint blue lamp shows well in red light.
float shadowWeight(vec3 adds, vec3 has) {
  vec3 overLimit = adds / max(FAINT_SHARE * has - 0.5 * faintSum, 1e-9);
  float weight = smoothstep(1.0, 2.0, max(max(overLimit.r, overLimit.g), overLimit.b));
  faintSum += (1.0 - weight) * adds;
  return weight;
}

// Of the sky's beam, once `shareArriving` has been asked about it. Nobody asks for a surface that faces away.
float beamPastCasters = 0.0;

// False for a texel whose shadows nobody will see.
bool needsShadows = true;

// The share of the loaded light that gets past casters and fog. `adds` is what it would give with neither.
float shareArriving(vec3 world, vec3 way, float owner, float sharpest, vec3 adds, vec3 has) {
  float banks = bankDepth(world, world + way);
  float haze = light_kind == KIND_DISTANT ? 0.0 : (u_air.x + u_air.z) * length(way);
  float pastFog = isSkyBeam() ? 1.0 / (1.0 + CLOUD_BACKSCATTER * banks) : isIndoors(world) ? 1.0 : fogTransmittance(haze + banks);
  float weight = isSkyBeam() ? passedBy(banks) * smoothstep(0.004, 0.008, passedBy(banks) * seenThroughFog) : shadowWeight(pastFog * adds, has);
  if (isSkyBeam()) beamPastCasters = 1.0;
  if (weight == 0.0 || !needsShadows) return pastFog;
  loadNearCasters();
  float pastCasters = unshadowedShare(world, way, owner, sharpest);
  if (isSkyBeam()) beamPastCasters = pastCasters;
  return pastFog * mix(1.0, pastCasters, weight);
}

// Keeps a sum of directions within a half float, and its mean as it is.
vec4 boundedDirection(vec4 sum) {
  return sum * min(1.0, BRIGHTEST / (sum.w + 1e-9));
}
#endif
