// Gathers a batch of lights, a quad to a tile. The vertex stage finds those that reach its tile, and each pixel sums them.
#define BATCHED
#define LIGHTS_IN_LOOP
#define TILED
#include "shadow.glsl"
#include "tile-grid.glsl"

uniform sampler2D u_tileCasters;
uniform vec4 u_lightPass;  // the batch's first light and its count, and a tile's size in clip space

flat varying uvec4 v_lights;  // a bit for each light of the batch
flat varying ivec2 v_tile;

#ifdef VERTEX
void main() {
  v_tile = ivec2(quadIndex() % int(u_tileGrid.x), quadIndex() / int(u_tileGrid.x));
  Tile tile = tileAt(vec2(v_tile));
  uvec4 lights = uvec4(0u);
  for (int i = 0; i < int(u_lightPass.y); i++) {
    loadLightOfBatch(i);
    if (mayReach(tile)) lights |= uvec4(equal(ivec4(i >> 5), ivec4(0, 1, 2, 3))) << (i & 31);
  }
  v_lights = lights;
  // The first batch writes every texel. Later ones only add.
  bool isNeeded = u_lightPass.x == 0.0 || lights != uvec4(0u);
  gl_Position = isNeeded ? vec4((vec2(v_tile) + quadCorner()) * u_lightPass.zw - 1.0, 0.0, 1.0) : NOWHERE;
}
#else
// The lights of the batch that are still to come, from its word `lightWord` on.
uvec4 lightsLeft;
int lightWord;
int lightIndex;

void beginLights() {
  lightsLeft = v_lights;
  lightWord = 0;
}

// Loads the next light of this tile, and returns whether there was one.
bool nextLight() {
  if (lightsLeft == uvec4(0u)) return false;
  for (; lightsLeft.x == 0u; lightWord++) lightsLeft = uvec4(lightsLeft.yzw, 0u);
  uint lowest = lightsLeft.x & (~lightsLeft.x + 1u);
  lightsLeft.x ^= lowest;
  lightIndex = 32 * lightWord + placeOfBit(lowest);
  loadLightOfBatch(lightIndex);
  return true;
}

uint casterWord(int word) {
  if (light_capsules + light_blocks <= float(32 * word)) return 0u;
  vec4 stored = texelFetch(u_tileCasters, cornerOfGrid(int(u_lightPass.x) + lightIndex, word) + v_tile, 0);
  uvec4 bytes = uvec4(255.0 * stored + 0.5) << uvec4(0, 8, 16, 24);
  return bytes.x | bytes.y | bytes.z | bytes.w;
}

// Shadows of the light that is loaded need this first.
void loadNearCasters() {
  nearCasters = uvec3(casterWord(0), casterWord(1), casterWord(2));
}

// Keeps a sum of directions within a half float, and its mean as it is.
vec4 boundedDirection(vec4 sum) {
  return sum * min(1.0, BRIGHTEST / (sum.w + 1e-9));
}
#endif
