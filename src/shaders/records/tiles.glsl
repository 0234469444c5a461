// Made by `npm run schema` from its table in systems/draw/layouts.
#include "../lib/quad.glsl"
flat varying vec4 edgeTexel0;
flat varying vec4 edgeTexel1;
flat varying vec4 edgeTexel2;
flat varying vec4 edgeTexel3;
flat varying vec4 edgeTexel4;
#define edge_ends edgeTexel0.xyzw
#define edge_darkening edgeTexel1.xy
#define edge_gloss edgeTexel1.zw
#define edge_puddle edgeTexel2.xy
#define edge_snow edgeTexel2.zw
#define edge_inward edgeTexel3.xy
#define edge_z edgeTexel3.z
#define edge_rain edgeTexel3.w
#define edge_trodden edgeTexel4.xy
#define edge_rime edgeTexel4.z
#define edge_icicle edgeTexel4.w
#ifdef VERTEX
void loadEdgeRecord(sampler2D records, int index) {
  int at = index * 5;
  edgeTexel0 = texel(records, at + 0);
  edgeTexel1 = texel(records, at + 1);
  edgeTexel2 = texel(records, at + 2);
  edgeTexel3 = texel(records, at + 3);
  edgeTexel4 = texel(records, at + 4);
}
#endif
vec4 kickTexel0;
vec4 kickTexel1;
#define kick_foot kickTexel0.xy
#define kick_heading kickTexel0.z
#define kick_strength kickTexel0.w
#define kick_age kickTexel1.x
#define kick_seed kickTexel1.y
void loadKickRecord(sampler2D records, int index) {
  int at = index * 2;
  kickTexel0 = texel(records, at + 0);
  kickTexel1 = texel(records, at + 1);
}
flat varying vec4 matterTexel0;
vec4 matterTexel1;
vec4 matterTexel2;
#define matter_value matterTexel0.xyzw
#define matter_span matterTexel1.xy
#define matter_tops matterTexel1.zw
#define matter_bottom matterTexel2.x
#ifdef VERTEX
void loadMatterRecord(sampler2D records, int index) {
  int at = index * 3;
  matterTexel0 = texel(records, at + 0);
  matterTexel1 = texel(records, at + 1);
  matterTexel2 = texel(records, at + 2);
}
#endif
vec4 rockTexel0;
vec4 rockTexel1;
#define rock_span rockTexel0.xy
#define rock_bottom rockTexel0.z
#define rock_z rockTexel0.w
#define rock_tops rockTexel1.xy
void loadRockRecord(sampler2D records, int index) {
  int at = index * 2;
  rockTexel0 = texel(records, at + 0);
  rockTexel1 = texel(records, at + 1);
}
vec4 tileTexel0;
flat varying vec4 tileTexel1;
flat varying vec4 tileTexel2;
flat varying vec4 tileTexel3;
flat varying vec4 tileTexel4;
vec4 tileTexel5;
vec4 tileTexel6;
#define tile_bounds tileTexel0.xyzw
#define tile_uvs tileTexel1.xyzw
#define tile_color tileTexel2.xyz
#define tile_mipmap tileTexel2.w
#define tile_shape tileTexel3.xyz
#define tile_hasFrame tileTexel3.w
#define tile_key tileTexel4.xyz
#define tile_opacity tileTexel4.w
#define tile_box tileTexel5.xyzw
#define tile_radians tileTexel6.x
#ifdef VERTEX
void loadTileRecord(sampler2D records, int index) {
  int at = index * 7;
  tileTexel0 = texel(records, at + 0);
  tileTexel1 = texel(records, at + 1);
  tileTexel2 = texel(records, at + 2);
  tileTexel3 = texel(records, at + 3);
  tileTexel4 = texel(records, at + 4);
  tileTexel5 = texel(records, at + 5);
  tileTexel6 = texel(records, at + 6);
}
#endif
