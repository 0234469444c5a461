// A water's surface, and the vertex stage of the passes that draw it.
#include "basin.glsl"
#include "ice.glsl"
#include "ripples.glsl"

uniform sampler2D u_waves;
uniform vec3 u_waveStep;
uniform float u_waveRewind;  // the steps by which the picture is behind the field

varying vec2 v_frame;
flat varying vec4 w_medium;   // absorption, and its greatest depth
flat varying vec4 w_deep;     // the albedo of deep water, and how far in from its edge it is deepest
flat varying vec4 w_weather;  // rain from 0 to 1, wind, squash
flat varying vec2 w_winter;   // how far it is frozen over, and how far snow covers the ground round it

#ifdef VERTEX
void main() {
  loadWater(quadIndex());
  w_medium = waterTexel(quadIndex(), 4);
  w_deep = waterTexel(quadIndex(), 5);
  w_weather = waterTexel(quadIndex(), 6);
  w_winter = waterTexel(quadIndex(), 7).xy;
  vec2 corner = w_bounds.xy + (quadCorner() * 2.0 - 1.0) * w_bounds.zw;
  // No nearer than the frame's bottom shows, since a corner behind the eye has no place in the frame.
  float nearest = zOnPlane(frameFromClip(vec2(0.0, -1.0)), vec3(w_fill.y, 0.0, 0.0));
  vec3 world = vec3(corner.x, w_fill.y, min(corner.y, nearest));
  v_frame = frameFromWorld(world);
  gl_Position = clipFromWorld(world) - vec4(0.0, 0.0, 4.0 * DEPTH_NUDGE, 0.0);
}
#else
vec3 waterPoint() {
  return worldFromFrame(v_frame, zOnPlane(v_frame, vec3(w_fill.y, 0.0, 0.0)));
}

float waterCover(float inset, float metersPerPixel) {
  // Snow lies on ice, where the wind has not swept it off.
  float swept = HAS_ICE ? valueNoise((waterPoint().xz - w_bounds.xy) * vec2(0.9, 2.2) + w_basin.w).g + min(inset, 0.6) : 1.0;
  float bare = HAS_ICE ? smoothstep(0.0, 0.35, swept - 0.65 * w_winter.x * w_winter.y + 0.35 * (1.0 - w_winter.x * w_winter.y)) : 1.0;
  return bare * smoothstep(0.0, max(0.01 + 0.22 * w_basin.z * min(w_basin.y, 1.0), metersPerPixel), inset);
}

float heightMm(vec2 cell) {
  vec2 wave = textureLod(u_waves, cell / u_waveSize, 0.0).rg;
  return wave.r - wave.g * u_waveRewind;
}

vec2 waveSlope(vec2 fromCenter) {
  vec2 cell = w_field.xy + fromCenter / w_field.z;
  const vec2 STEP = vec2(0.6, 0.0);
  vec2 rise = vec2(heightMm(cell + STEP.xy) - heightMm(cell - STEP.xy), heightMm(cell + STEP.yx) - heightMm(cell - STEP.yx));
  return rise / (2000.0 * STEP.x * w_field.z);
}

// Its slope and its roughness.
vec3 waterGloss(vec3 world, float inset, float metersPerPixel) {
  bool hasWaves = w_field.z > 0.0 && w_field.w + u_waveStep.z > 0.0;
  // Waves finer than a pixel, and the drops that leave no dent, become roughness.
  float unseen = smoothstep(1.5, 3.5, metersPerPixel / max(w_field.z, FINEST_CELL));
  vec2 slope = hasWaves ? waveSlope(world.xz - w_bounds.xy) * (1.0 - unseen) : vec2(0.0);
  if (!hasWaves || w_field.z > COARSEST_RAIN_CELL || ringScale() > 1.5) slope += ringSlope(world.xz, w_weather.x, metersPerPixel);
  // Wind needs a stretch of open water to work on.
  vec3 wind = ruffle(world.xz, w_weather.y, metersPerPixel) * smoothstep(0.0, 1.2, inset);
  vec3 gloss = vec3(slope, 0.01 + w_weather.x * (0.008 + 0.04 * smoothstep(0.03, 0.07, metersPerPixel / ringScale()))) + wind;
  return HAS_ICE ? mix(gloss, vec3(icePlateAt(world.xz - w_bounds.xy).xy, 0.036), w_winter.x) : gloss;
}
#endif
