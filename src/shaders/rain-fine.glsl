// Rain that is not simulated: the fine drops among the simulated ones, and all drops behind them.
// Nothing is stored. Each streak has a fixed place in a box of air that repeats and that slides with the wind.
// The variant FLAKES draws the share that is snow at each height, and the plain one the rest.
#define CUT_BY_COVER
#include "lib/cover.glsl"
#include "lib/streak.glsl"

uniform vec3 u_rainMin;     // the box's least corner
uniform vec3 u_rainSize;
uniform vec4 u_rainSlide;   // how far the air has slid along x and z as shares of the box; the same for gusts; mean cross-section
uniform vec4 u_rainSpeeds;  // four speeds of fall
uniform vec4 u_rainFallen;  // how far each has fallen, as a share of the box
uniform vec4 u_gusts;       // where the camera is in their noise, its cells to a metre, and their range
uniform vec4 u_snowShares;  // at four heights, evenly up to this one:
uniform float u_snowSpan;

#ifdef VERTEX
float snowShareAt(float height) {
  float at = clamp(3.0 * height / u_snowSpan, 0.0, 2.999);
  return HAS_SNOW ? mix(u_snowShares[int(at)], u_snowShares[int(at) + 1], fract(at)) : 0.0;
}

void main() {
  vec4 chance = hash(uvec2(streakIndex(), 1));
  int kind = streakIndex() & 3;
  vec3 head = u_rainMin + u_rainSize * fract(chance.xyz + vec3(u_rainSlide.x, -u_rainFallen[kind], u_rainSlide.y));
  gl_Position = NOWHERE;
#ifndef MIRROR
  if (any(greaterThan(abs(clipFromWorld(head).xy), vec2(1.1)))) return;
#endif
  float share = levelAt(head.x + u_veil.x * heightOf(head)).rainShare;
#ifdef FLAKES
  share *= snowShareAt(heightOf(head));
#else
  share *= 1.0 - snowShareAt(heightOf(head));
#endif
#ifdef FROM_ABOVE
  share *= smoothstep(0.0, 0.2, (u_rainMin.y + u_rainSize.y - head.y) / u_rainSize.y);  // the layer's top is in sight
#endif
  if (share == 0.0 || isCovered(u_cover, IS_SIDE ? head + vec3(-u_rainLean.x, 1.0, 0.0) : head)) return;
  // Gusts bring the rain in sheets.
  float sheet = valueNoise(vec2((head.x + u_rainLean.x * head.y) * 0.25 + u_rainSlide.z, head.y * 0.06 + u_phase.y * 0.5)).r;
  // Most are faint and a few stand out, with a mean of 1.
  float size = 0.4 + 0.6 * 13.0 * pow(chance.w, 12.0);
  // Has a twin in queries/wind.ts.
  float gust = u_gusts.w > 0.0 ? 1.0 + u_gusts.w * (valueNoise(u_gusts.xy + vec2(head.x * u_gusts.z, 0.0)).r - 0.5) : 1.0;
  vec2 wind = u_rainLean * TYPICAL_FALL_SPEED * gust;
  vec3 travel = vec3(wind.x, -u_rainSpeeds[kind], wind.y) * shutterSeconds();
#ifdef FLAKES
  travel = vec3(0.0);
  size = 0.5 + 2.0 * chance.w * chance.w * chance.w;
  head.xz += 0.11 * sin(head.y * vec2(4.8, 3.4) * (0.6 + chance.x) + 40.0 * chance.zw);
#endif
  emitStreak(head, travel, u_rainSlide.w * share * size * (IS_SIDE ? 0.7 + 0.6 * sheet : 0.35 + 1.3 * sheet), fract(chance.w * 31.0));
}
#endif
