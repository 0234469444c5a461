// Draws the wet map. By itself it is the open ground. The variant PATCHES lays the ground under shelters over that,
// and WATERS the films, and the damp rims of puddles.
#include "lib/level.glsl"
#include "lib/wet-map.glsl"
#include "records/wet-patch.glsl"
#ifdef WATERS
#include "lib/basin.glsl"
#endif

uniform sampler2D u_patches;
uniform float u_fullGloss;  // of the ground's substance

varying vec2 v_uv;

const float RIM = 0.45;

#ifdef VERTEX
void main() {
  v_uv = quadCorner();
#ifdef PATCHES
  loadPatchRecord(u_patches, quadIndex());
  v_uv = wetUvOfCorner(patch_bounds, abs(patch_softness));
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
  o_wet = vec4(0.5 * patch_gloss, patch_darkening, 0.5 + 0.5 * patch_pooled, 1.0) * shareInPatch(place, patch_bounds, patch_softness);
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
