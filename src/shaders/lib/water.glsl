// A water's surface, and the vertex stage of the passes that draw it.
#include "basin.glsl"
#include "ice.glsl"
#include "ripples.glsl"

uniform sampler2D u_waves;
uniform vec3 u_waveStep;
uniform float u_waveRewind;  // the steps by which the picture is behind the field

varying vec2 v_frame;

#ifdef VERTEX
void main() {
  loadWaterRecord(u_waters, quadIndex());
  loadWaterRest(u_waters, quadIndex());
  vec2 corner = water_center + (quadCorner() * 2.0 - 1.0) * water_halfSize;
  // No nearer than the frame's bottom shows, since a corner behind the eye has no place in the frame.
  float nearest = zOnPlane(frameFromClip(vec2(0.0, -1.0)), vec3(water_level, 0.0, 0.0));
  vec3 world = vec3(corner.x, water_level, min(corner.y, nearest));
  v_frame = frameFromWorld(world);
  gl_Position = clipFromWorld(world) - vec4(0.0, 0.0, 4.0 * DEPTH_NUDGE, 0.0);
}
#else
vec3 waterPoint() {
  return worldFromFrame(v_frame, zOnPlane(v_frame, vec3(water_level, 0.0, 0.0)));
}

float waterCover(float inset, float metersPerPixel) {
  // Snow lies on ice, where the wind has not swept it off.
  float swept = HAS_ICE ? valueNoise((waterPoint().xz - water_center) * vec2(0.9, 2.2) + water_seed).g + min(inset, 0.6) : 1.0;
  float bare = HAS_ICE ? smoothstep(0.0, 0.35, swept - 0.65 * water_ice * water_snow + 0.35 * (1.0 - water_ice * water_snow)) : 1.0;
  return bare * smoothstep(0.0, max(0.01 + 0.22 * water_ragged * min(water_innermost, 1.0), metersPerPixel), inset);
}

float heightMm(vec2 cell) {
  vec2 wave = textureLod(u_waves, cell / u_waveSize, 0.0).rg;
  return wave.r - wave.g * u_waveRewind;
}

vec2 waveSlope(vec2 fromCenter) {
  vec2 cell = water_fieldCenter + fromCenter / water_cellSize;
  const vec2 STEP = vec2(0.6, 0.0);
  vec2 rise = vec2(heightMm(cell + STEP.xy) - heightMm(cell - STEP.xy), heightMm(cell + STEP.yx) - heightMm(cell - STEP.yx));
  return rise / (2000.0 * STEP.x * water_cellSize);
}

// Its slope and its roughness.
vec3 waterGloss(vec3 world, float inset, float metersPerPixel) {
  bool hasWaves = water_cellSize > 0.0 && water_holdsWaves + u_waveStep.z > 0.0;
  // Waves finer than a pixel, and the drops that leave no dent, become roughness.
  float unseen = smoothstep(1.5, 3.5, metersPerPixel / max(water_cellSize, FINEST_CELL));
  vec2 slope = hasWaves ? waveSlope(world.xz - water_center) * (1.0 - unseen) : vec2(0.0);
  if (!hasWaves || water_cellSize > COARSEST_RAIN_CELL || ringScale() > 1.5) slope += ringSlope(world.xz, water_rain, metersPerPixel);
  // Wind needs a stretch of open water to work on.
  vec3 wind = ruffle(world.xz, water_wind, metersPerPixel) * smoothstep(0.0, 1.2, inset);
  vec3 gloss = vec3(slope, 0.01 + water_rain * (0.008 + 0.04 * smoothstep(0.03, 0.07, metersPerPixel / ringScale()))) + wind;
  // In rain a puddle's shallows are as rough as the road, whose grain comes through, so its mirror has no hard rim.
  gloss.z += 0.05 * water_rain * water_ragged * (1.0 - smoothstep(0.0, 0.75 * min(water_innermost, 1.0), inset));
  return HAS_ICE ? mix(gloss, vec3(icePlateAt(world.xz - water_center).xy, 0.036), water_ice) : gloss;
}
#endif
