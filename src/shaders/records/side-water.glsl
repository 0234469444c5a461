// Made by `npm run schema` from its table in systems/draw/layouts.
#include "../lib/quad.glsl"
flat varying vec4 fallTexel0;
flat varying vec4 fallTexel1;
flat varying vec4 fallTexel2;
#define fall_lip fallTexel0.xy
#define fall_bottom fallTexel0.z
#define fall_z fallTexel0.w
#define fall_speed fallTexel1.x
#define fall_thickness fallTexel1.y
#define fall_reach fallTexel1.z
#define fall_strength fallTexel1.w
#define fall_albedo fallTexel2.xyz
#define fall_lands fallTexel2.w
#ifdef VERTEX
void loadFallRecord(sampler2D records, int index) {
  int at = index * 3;
  fallTexel0 = texel(records, at + 0);
  fallTexel1 = texel(records, at + 1);
  fallTexel2 = texel(records, at + 2);
}
#endif
flat varying vec4 stripTexel0;
flat varying vec4 stripTexel1;
flat varying vec4 stripTexel2;
flat varying vec4 stripTexel3;
flat varying vec4 stripTexel4;
#define strip_span stripTexel0.xy
#define strip_tops stripTexel0.zw
#define strip_floors stripTexel1.xy
#define strip_level stripTexel1.z
#define strip_z stripTexel1.w
#define strip_extinction stripTexel2.xyz
#define strip_flow stripTexel2.w
#define strip_albedo stripTexel3.xyz
#define strip_ice stripTexel3.w
#define strip_churn stripTexel4.xy
#define strip_rain stripTexel4.z
#define strip_lowest stripTexel4.w
#ifdef VERTEX
void loadStripRecord(sampler2D records, int index) {
  int at = index * 5;
  stripTexel0 = texel(records, at + 0);
  stripTexel1 = texel(records, at + 1);
  stripTexel2 = texel(records, at + 2);
  stripTexel3 = texel(records, at + 3);
  stripTexel4 = texel(records, at + 4);
}
#endif
