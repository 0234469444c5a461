// Made by `npm run schema` from its table in systems/draw/layouts.
#include "../lib/quad.glsl"
flat varying vec4 waterTexel0;
flat varying vec4 waterTexel1;
flat varying vec4 waterTexel2;
flat varying vec4 waterTexel3;
flat varying vec4 waterTexel4;
flat varying vec4 waterTexel5;
flat varying vec4 waterTexel6;
flat varying vec4 waterTexel7;
#define water_center waterTexel0.xy
#define water_halfSize waterTexel0.zw
#define water_shape waterTexel1.x
#define water_innermost waterTexel1.y
#define water_ragged waterTexel1.z
#define water_seed waterTexel1.w
#define water_spread waterTexel2.x
#define water_level waterTexel2.y
#define water_outline waterTexel2.z
#define water_liesOnGround waterTexel2.w
#define water_fieldCenter waterTexel3.xy
#define water_cellSize waterTexel3.z
#define water_holdsWaves waterTexel3.w
#define water_extinction waterTexel4.xyz
#define water_depth waterTexel4.w
#define water_deepAlbedo waterTexel5.xyz
#define water_bank waterTexel5.w
#define water_rain waterTexel6.x
#define water_wind waterTexel6.y
#define water_squash waterTexel6.z
#define water_isFilm waterTexel6.w
#define water_ice waterTexel7.x
#define water_snow waterTexel7.y
#ifdef VERTEX
void loadWaterRecord(sampler2D records, int index) {
  int at = index * 8;
  waterTexel0 = texel(records, at + 0);
  waterTexel1 = texel(records, at + 1);
  waterTexel2 = texel(records, at + 2);
  waterTexel3 = texel(records, at + 3);
}
void loadWaterRest(sampler2D records, int index) {
  int at = index * 8;
  waterTexel4 = texel(records, at + 4);
  waterTexel5 = texel(records, at + 5);
  waterTexel6 = texel(records, at + 6);
  waterTexel7 = texel(records, at + 7);
}
#endif
