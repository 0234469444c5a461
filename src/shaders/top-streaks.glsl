// Each lamp's image in the wet ground of a top view: a streak about the place that mirrors it, one quad a lamp.
// It is added to what top-weather.glsl lays over the art.
#include "lib/level-shadow.glsl"
#include "lib/tone.glsl"
#include "lib/top-relief.glsl"

varying vec2 v_streak;  // metres across it, and lamp heights from the foot toward the eye
flat varying int v_row;

// In lamp heights from the foot. The image itself lies at 1.
const vec2 STREAK_ENDS = vec2(0.05, 2.1);
// True streaks would be faint, since water mirrors 3 % at this angle.
const float STREAK_GAIN = 2.2;

float streakHalfWidth() {
  return 0.2 + 0.07 * min(light_position.y, 6.0) + light_radius;
}

#ifdef VERTEX
void main() {
  loadLightRecord(u_lights, v_row = quadIndex());
  vec2 corner = quadCorner();
  v_streak = vec2((4.0 * corner.x - 2.0) * streakHalfWidth(), mix(STREAK_ENDS.x, STREAK_ENDS.y, corner.y));
  vec2 frame = vec2(light_position.x + v_streak.x, -light_position.z - v_streak.y * light_position.y);
  gl_Position = light_kind != KIND_DISTANT && light_position.y > 0.2 && lightsMask(1.0) ? vec4(clipFromFrame(frame), 0.0, 1.0) : NOWHERE;
}
#else
layout(location = 0) out vec4 o_light;
layout(location = 1) out vec4 o_over;

// Water breaks it into bars that sway with the waves, and gathers it nearer the image.
float streakInWater(Relief relief, vec2 slope) {
  vec2 bars = valueNoise(relief.place * vec2(0.5, 8.0) + vec2(u_phase.y, 0.0)).rg;
  float across = abs(v_streak.x + 3.0 * slope.x + 0.35 * (bars.x - 0.5)) / streakHalfWidth();
  float along = abs(v_streak.y - 1.05 + 2.0 * slope.y);
  float width = (1.9 * bars.y - 0.3) * (1.0 - along * along);
  return smoothstep(0.0, 0.35, width - across) * max(1.0 - along, 0.0);
}

// On a film it shows on the light parts of the art and on their upper edges, and leaves the joints dark.
float streakOnFilm(Relief relief) {
  vec2 grain = valueNoise(relief.place * vec2(3.0, 9.0)).ba;
  float across = (v_streak.x + 0.4 * (grain.x - 0.5)) / streakHalfWidth();
  float along = smoothstep(STREAK_ENDS.x, 0.4, v_streak.y) * (1.0 - smoothstep(0.9, STREAK_ENDS.y, v_streak.y));
  float stone = smoothstep(-0.08, 0.0, brightnessAt(relief.frame) - groundBrightnessAt(relief.frame));
  float caught = stone * (0.08 + 0.5 * smoothstep(0.4, 0.75, grain.y)) + 0.7 * smoothstep(0.01, 0.12, ridgeAt(relief.frame));
  return relief.gloss * (1.0 - greenOf(artAt(relief.frame))) * caught * along * exp(-1.6 * across * across);
}

void main() {
  Relief relief = reliefHere();
  vec4 surface = texelFetch(u_surfaces, ivec2(gl_FragCoord.xy), 0);
  if (relief.world.y != 0.0 || !isFloor(surface)) discard;
  float share = surface.a > 0.5 ? streakInWater(relief, surface.rg) : streakOnFilm(relief) * (1.0 - relief.snow);
  if (share < 0.01) discard;
  enterLevel(relief.world);
  vec3 way = relief.world - light_position;
  vec3 light = light_color * pastLevel(relief.world, v_row) * candelaToward(normalize(way)) / (1.0 + light_position.y * light_position.y);
  o_light = vec4(0.0);
  // It burns out toward white, as the bulb does.
  o_over = vec4((1.0 - exp(-STREAK_GAIN * HEADROOM * share * light)) / HEADROOM, 0.0);
}
#endif
