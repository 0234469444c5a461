// Draws the wet map. By itself it is the open ground. The variant PATCHES lays the ground under shelters over that,
// and WATERS the films, and the damp rims of puddles.
#include "lib/level.glsl"
#include "lib/wet-map.glsl"
#ifdef WATERS
#include "lib/basin.glsl"
#endif

uniform sampler2D u_patches;
uniform float u_fullGloss;  // of the ground's substance

varying vec2 v_uv;
flat varying vec4 v_bounds;  // x, z, half width, half length
flat varying vec4 v_wet;     // gloss, darkening, share in puddles; then softness, negative if it is round

const float RIM = 0.45;

#ifdef VERTEX
void main() {
  v_uv = quadCorner();
#ifdef PATCHES
  v_bounds = texel(u_patches, 2 * quadIndex());
  v_wet = texel(u_patches, 2 * quadIndex() + 1);
  v_uv = wetUvOfCorner(v_bounds, abs(v_wet.w));
#endif
#ifdef WATERS
  loadWaterRecord(u_waters, quadIndex());
  loadWaterRest(u_waters, quadIndex());
  v_uv = wetUvOfCorner(vec4(water_center, water_halfSize), RIM);
  if (water_liesOnGround == 0.0) v_uv = vec2(2.0);
#endif
  gl_Position = vec4(v_uv * 2.0 - 1.0, 0.0, 1.0);
}
#else
out vec4 o_wet;

void main() {
  vec2 place = placeOnWetMap(v_uv);
#if defined(PATCHES)
  o_wet = vec4(0.5 * v_wet.x, v_wet.y, 0.5 + 0.5 * v_wet.z, 1.0) * shareInPatch(place, v_bounds, v_wet.w);
#elif defined(WATERS)
  bool isFilm = water_isFilm > 0.0;
  float inset = isFilm ? basinInset(place - water_center) : waterInset(place - water_center);
  float damp = isFilm ? smoothstep(-0.08, 0.04, inset) : smoothstep(-RIM * water_spread, 0.0, inset);
  float sheet = isFilm ? smoothstep(0.0, 0.15, inset) : 0.6 * damp * damp;
  o_wet = vec4(0.5 * (damp * damp + sheet) * (isFilm ? 1.0 : u_fullGloss * u_fullGloss), smoothstep(0.0, 0.6, damp), 0.0, 0.0);
#else
  if (HAS_VARIED_LEVEL) loadWeatherAt(place.x);
  vec3 wet = HAS_VARIED_LEVEL ? level_wetness : u_groundWet.xyz;
  o_wet = vec4(0.5 * wet.x, wet.y, 0.5 + 0.5 * wet.z, 1.0 - levelAt(place.x).rainShare);
#endif
}
#endif
