// Draws the map that lib/snow.glsl reads. By itself it is the open ground. Then come the variants PATCHES, for the ground
// under shelters, DRIFTS, PRINTS and WATERS.
#include "lib/noise.glsl"
#include "lib/wet-map.glsl"
#include "records/snow-mark.glsl"
#ifdef WATERS
#include "lib/basin.glsl"
#endif

uniform sampler2D u_snowRecords;
uniform vec2 u_snowSamples;  // the first one's x, and their spacing

varying vec2 v_uv;

const float PRINT_RIM = 2.1;
const float PRINT_STRAIGHT = 0.7;

// Snow comes in under the edge of a roof by up to this.
const float BLOWN_IN = 0.35;

#ifdef VERTEX
void main() {
  v_uv = quadCorner();
#if defined(WATERS)
  loadWaterRecord(u_waters, quadIndex());
  v_uv = water_liesOnGround == 0.0 ? vec2(2.0) : wetUvOfCorner(vec4(water_center, water_halfSize), 1.0);
#elif defined(PATCHES) || defined(DRIFTS) || defined(PRINTS)
  loadMarkRecord(u_snowRecords, quadIndex());
#if defined(PATCHES)
  v_uv = wetUvOfCorner(mark_bounds, abs(mark_softness) + BLOWN_IN);
#elif defined(PRINTS)
  v_uv = wetUvOfCorner(mark_bounds * vec4(1.0, 1.0, 1.55 * PRINT_RIM + vec2(PRINT_STRAIGHT, 0.0)), 0.0);
#else
  vec2 reach = mark_bounds.zw + mark_height * vec2(SCOUR_LENGTHS, 1.0);
  v_uv = wetUvOfCorner(vec4(mark_bounds.xy, abs(mark_wind) * reach.x + abs(mark_wind.yx) * reach.y), 0.0);
#endif
#endif
  gl_Position = vec4(v_uv * 2.0 - 1.0, 0.0, 1.0);
}
#else
out vec4 o_snow;

// Snow never lies quite level. The mean is 1.
float swellAt(vec2 place) {
  vec2 at = vec2(place.x + u_phase.x, place.y);
  return 0.76 + 0.36 * valueNoise(at * vec2(0.5, 0.7)).b + 0.12 * valueNoise(at * vec2(1.5, 2.2)).g;
}

// Has a twin in physics/snow.ts.
float driftGain(vec2 off, vec2 wind, vec2 halfSize, float height, float strength) {
  float along = dot(off, wind);
  float across = abs(off.y * wind.x - off.x * wind.y);
  float past = (abs(along) - halfSize.x) / height;
  float shape = along > 0.0
    ? HIGHEST_HEAP * (1.0 - smoothstep(0.0, LEE_LENGTHS, past))
    : -DEEPEST_SCOUR * (1.0 - smoothstep(0.0, SCOUR_LENGTHS, past));
  float behind = 1.0 - smoothstep(0.0, height, across - halfSize.y);
  return 1.0 + strength * shape * behind * smoothstep(0.0, halfSize.x + 0.15 * height, abs(along));
}

void main() {
  vec2 place = placeOnWetMap(v_uv);
#if defined(PATCHES)
  vec2 wander = valueNoise(vec2(place.x + u_phase.x, place.y) * 2.5).xy - 0.5;
  float share = shareInPatch(place + BLOWN_IN * wander, mark_bounds, mark_softness + 0.5 * BLOWN_IN * sign(mark_softness));
  o_snow = vec4(mark_depth * swellAt(place) * share, 0.0, 0.0, share);
#elif defined(DRIFTS)
  o_snow = vec4(driftGain(place - mark_bounds.xy, mark_wind, mark_bounds.zw, mark_height, mark_strength), 1.0, 1.0, 1.0);
#elif defined(PRINTS)
  // Its sides are straight as far as the next print, or a trail's walls would be fluted.
  vec2 away = max(abs(place - mark_bounds.xy) / mark_bounds.zw - vec2(PRINT_STRAIGHT, 0.0), 0.0);
  vec4 rough = valueNoise(vec2(place.x + u_phase.x, place.y) * vec2(3.0, 7.0));
  float off = length(away) * (0.65 + 0.7 * rough.r);
  o_snow = vec4(0.0, 1.0 - smoothstep(0.55, 1.45, off), (1.0 - smoothstep(1.4, PRINT_RIM, off)) * (0.4 + rough.g), 0.0);
#elif defined(WATERS)
  // The bank slopes back from the water, by more the deeper the snow is.
  o_snow = vec4(0.0, 0.0, 0.0, smoothstep(-0.7, 0.0, waterInset(place - water_center)));
#else
  float at = clamp((place.x - u_snowSamples.x) / u_snowSamples.y, 0.0, SNOW_SAMPLES - 1.001);
  o_snow = vec4(mix(texel(u_snowRecords, int(at)).r, texel(u_snowRecords, int(at) + 1).r, fract(at)) * swellAt(place), 0.0, 0.0, 0.0);
#endif
}
#endif
