// Rain that is not simulated: the fine drops among the simulated ones, and all drops behind them.
// Nothing is stored. Each streak has a fixed place in a box of air that repeats and that slides with the wind.
#include "lib/cover.glsl"
#include "lib/noise.glsl"
#include "lib/streak.glsl"

uniform sampler2D u_cover;
uniform vec3 u_rainMin;     // the box's least corner
uniform vec3 u_rainSize;
uniform vec4 u_rainSlide;   // how far the air has slid along x and z as shares of the box; the same for gusts; mean cross-section
uniform vec4 u_rainSpeeds;  // four speeds of fall
uniform vec4 u_rainFallen;  // how far each has fallen, as a share of the box

#ifdef VERTEX
void main() {
  vec4 chance = hash(uvec2(quadIndex(), 1));
  int kind = quadIndex() & 3;
  vec3 head = u_rainMin + u_rainSize * fract(chance.xyz + vec3(u_rainSlide.x, -u_rainFallen[kind], u_rainSlide.y));
  bool isHidden = any(greaterThan(abs(clipFromWorld(head).xy), vec2(1.1)));
  vec2 onMap = coverUv(head);
  if (isHidden || (onMap == fract(onMap) && head.y < textureLod(u_cover, onMap, 0.0).r)) {
    gl_Position = NOWHERE;
    return;
  }
  // Gusts bring the rain in sheets.
  float sheet = valueNoise(vec2((head.x + u_rainLean.x * head.y) * 0.25 + u_rainSlide.z, head.y * 0.06 + u_phase.y * 0.5)).r;
  float crossSection = u_rainSlide.w * (0.3 + 2.8 * chance.w * chance.w * chance.w) * (0.35 + 1.3 * sheet);
  vec2 wind = u_rainLean * TYPICAL_FALL_SPEED;
  vec3 travel = vec3(wind.x, -u_rainSpeeds[kind], wind.y) * SHUTTER_SECONDS;
  emitStreak(head, travel, crossSection, fract(chance.w * 31.0));
}
#endif
