// The smoke field: a sheet of texels on an upright plane, in tiles. A place on it is given in texels.
#include "level.glsl"
#include "noise.glsl"

uniform sampler2D u_smoke;       // albedo times optical depth, and optical depth
uniform sampler2D u_smokeFlow;   // velocity in the wind, pressure, and optical depth times the way before the sheet
uniform sampler2D u_smokeTiles;  // 1 where a tile holds smoke
uniform vec4 u_smokeSheet;       // its lower left corner, and the metres to a texel
uniform vec4 u_smokeShape;       // its size in texels, and its corner within the patterns
uniform vec4 u_smokeWind;        // the wind 10 m up, gustiness, and the camera's place in the pattern of gusts
uniform vec4 u_smokeFrom;        // the offset and scale to where a texel was a step ago; how much nearer the sheet came
uniform vec4 u_smokeStep;        // the seconds of a step and of a tick, and how far the camera went

// Lower down, the wind's shear would draw smoke out into threads.
const float LOWEST_WIND_HEIGHT = 0.8;

vec3 worldOnSheet(vec2 at) {
  return vec3(u_smokeSheet.xy + at * u_smokeSheet.w, u_smokeSheet.z);
}

vec2 patternMeters(vec2 at) {
  return u_smokeShape.zw + at * u_smokeSheet.w;
}

vec2 placeLastStep(vec2 at) {
  return at * u_smokeFrom.z + u_smokeFrom.xy;
}

vec4 smokeAt(vec2 at) {
  return textureLod(u_smoke, at / u_smokeShape.xy, 0.0);
}

vec4 flowAt(vec2 at) {
  return textureLod(u_smokeFlow, at / u_smokeShape.xy, 0.0);
}

// Thousands of strokes in one place overflow a half float, and that must neither stay nor spread.
bool isSound(vec4 value) {
  return all(lessThan(abs(value), vec4(65000.0)));
}

float beforeSheet(float moment, float opticalDepth) {
  return moment / max(opticalDepth, 1e-3);
}

// Twins of windShareAt in physics/air.ts and of gustAt in queries/wind.ts.
float windShareAt(vec3 world) {
  float height = clamp(heightOf(world), LOWEST_WIND_HEIGHT, 100.0);
  return isIndoors(world) ? 0.0 : log(height / ROUGHNESS_LENGTH) / log(10.0 / ROUGHNESS_LENGTH);
}

float gustAt(float x) {
  return 1.0 + u_smokeWind.y * GUST_RANGE * (valueNoise(u_smokeWind.zw + vec2(x / GUST_METERS, 0.0)).r - 0.5);
}

#ifdef VERTEX
// A place in this quad's tile, each axis from 0 to 1.
vec2 placeInTile(vec2 corner) {
  int across = int(u_smokeShape.x / SMOKE_TILE);
  return (vec2(quadIndex() % across, quadIndex() / across) + corner) * SMOKE_TILE;
}

// Four filtered fetches cover the tile there and the eight round it.
bool isSmokeNear(vec2 at) {
  float found = 0.0;
  for (int i = 0; i < 4; i++) {
    found += textureLod(u_smokeTiles, (at + (vec2(i & 1, i >> 1) - 0.5) * SMOKE_TILE) / u_smokeShape.xy, 0.0).r;
  }
  return found > 0.01;
}
#endif
