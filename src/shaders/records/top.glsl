// Made by `npm run schema` from its table in systems/draw/layouts.
#include "../lib/quad.glsl"
flat varying vec4 blockTexel0;
flat varying vec4 blockTexel1;
flat varying vec4 blockTexel2;
flat varying vec4 blockTexel3;
flat varying vec4 blockTexel4;
#define block_bounds blockTexel0.xyzw
#define block_heights blockTexel1.xy
#define block_cover blockTexel1.zw
#define block_isOutline blockTexel2.x
#define block_shownAt blockTexel2.y
#define block_stopsLight blockTexel2.z
#define block_isOnItsArt blockTexel2.w
#define block_artRect blockTexel3.xyzw
#define block_artUvs blockTexel4.xyzw
#ifdef VERTEX
void loadBlockRecord(sampler2D records, int index) {
  int at = index * 5;
  blockTexel0 = texel(records, at + 0);
  blockTexel1 = texel(records, at + 1);
  blockTexel2 = texel(records, at + 2);
  blockTexel3 = texel(records, at + 3);
  blockTexel4 = texel(records, at + 4);
}
#endif
flat varying vec4 topTexel0;
flat varying vec4 topTexel1;
flat varying vec4 topTexel2;
flat varying vec4 topTexel3;
flat varying vec4 topTexel4;
flat varying vec4 topTexel5;
flat varying vec4 topTexel6;
#define top_upper topTexel0.xy
#define top_lower topTexel0.zw
#define top_span topTexel1.xy
#define top_footZ topTexel1.z
#define top_order topTexel1.w
#define top_isFront topTexel2.x
#define top_isMirrored topTexel2.y
#define top_water topTexel2.z
#define top_cell topTexel2.w
#define top_open topTexel3.xyzw
#define top_covered topTexel4.xyzw
#define top_artRect topTexel5.xyzw
#define top_artUvs topTexel6.xyzw
#ifdef VERTEX
void loadTopRecord(sampler2D records, int index) {
  int at = index * 7;
  topTexel0 = texel(records, at + 0);
  topTexel1 = texel(records, at + 1);
  topTexel2 = texel(records, at + 2);
  topTexel3 = texel(records, at + 3);
  topTexel4 = texel(records, at + 4);
  topTexel5 = texel(records, at + 5);
  topTexel6 = texel(records, at + 6);
}
#endif
flat varying vec4 markTexel0;
#define mark_frame markTexel0.xy
#define mark_radius markTexel0.z
#define mark_age markTexel0.w
#ifdef VERTEX
void loadMarkRecord(sampler2D records, int index) {
  int at = index * 1;
  markTexel0 = texel(records, at + 0);
}
#endif
