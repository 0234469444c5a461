// Made by `npm run schema` from its table in systems/draw/layouts.
#include "../lib/quad.glsl"
flat varying vec4 shownTexel0;
flat varying vec4 shownTexel1;
vec4 shownTexel2;
vec4 shownTexel3;
#define shown_foot shownTexel0.xy
#define shown_mirrorY shownTexel0.z
#define shown_groundY shownTexel0.w
#define shown_snowDepth shownTexel1.x
#define shown_vPerMeter shownTexel1.y
#define shown_waterline shownTexel1.z
#define shown_firstRoof shownTexel1.w
#define shown_mipmaps shownTexel2.xyz
#define shown_rime shownTexel2.w
#define shown_axes shownTexel3.xyzw
flat varying uvec2 shownHalves2;
flat varying uvec2 shownHalves3;
#ifdef VERTEX
void packShownRecord() {
  shownHalves2 = packHalves(shownTexel2);
  shownHalves3 = packHalves(shownTexel3);
}
#else
void unpackShownRecord() {
  shownTexel2 = unpackHalves(shownHalves2);
  shownTexel3 = unpackHalves(shownHalves3);
}
#endif
vec4 spriteTexel0;
vec4 spriteTexel1;
vec4 spriteTexel2;
vec4 spriteTexel3;
vec4 spriteTexel4;
vec4 spriteTexel5;
vec4 spriteTexel6;
vec4 spriteTexel7;
vec4 spriteTexel8;
vec4 spriteTexel9;
vec4 spriteTexel10;
#define sprite_foot spriteTexel0.xyz
#define sprite_groundY spriteTexel0.w
#define sprite_axes spriteTexel1.xyzw
#define sprite_uvs spriteTexel2.xyzw
#define sprite_sortZ spriteTexel3.x
#define sprite_mirrorMask spriteTexel3.y
#define sprite_mirrorY spriteTexel3.z
#define sprite_waterline spriteTexel3.w
#define sprite_snowDepth spriteTexel4.x
#define sprite_rime spriteTexel4.y
#define sprite_firstRoof spriteTexel4.z
#define sprite_spare spriteTexel4.w
#define sprite_color spriteTexel5.xyz
#define sprite_opacity spriteTexel5.w
#define sprite_roundness spriteTexel6.x
#define sprite_lightMask spriteTexel6.y
#define sprite_emission spriteTexel6.z
#define sprite_reflectance spriteTexel6.w
#define sprite_darkening spriteTexel7.x
#define sprite_gloss spriteTexel7.y
#define sprite_flags spriteTexel7.z
#define sprite_haze spriteTexel7.w
#define sprite_roughness spriteTexel8.x
#define sprite_rivulets spriteTexel8.y
#define sprite_tag spriteTexel8.z
#define sprite_hasEmissiveMap spriteTexel8.w
#define sprite_blownKind spriteTexel9.x
#define sprite_translucency spriteTexel9.y
#define sprite_bend spriteTexel9.z
#define sprite_hasThicknessMap spriteTexel9.w
#define sprite_soilOrNormal spriteTexel10.xyz
#define sprite_rootOrSeed spriteTexel10.w
#ifdef VERTEX
void loadSpriteRecord(sampler2D records, int index) {
  int at = index * 11;
  spriteTexel0 = texel(records, at + 0);
  spriteTexel1 = texel(records, at + 1);
  spriteTexel2 = texel(records, at + 2);
  spriteTexel3 = texel(records, at + 3);
  spriteTexel4 = texel(records, at + 4);
  spriteTexel5 = texel(records, at + 5);
  spriteTexel6 = texel(records, at + 6);
  spriteTexel7 = texel(records, at + 7);
  spriteTexel8 = texel(records, at + 8);
  spriteTexel9 = texel(records, at + 9);
  spriteTexel10 = texel(records, at + 10);
}
#endif
flat varying uvec2 spriteHalves5;
flat varying uvec2 spriteHalves6;
flat varying uvec2 spriteHalves7;
flat varying uvec2 spriteHalves8;
flat varying uvec2 spriteHalves9;
flat varying uvec2 spriteHalves10;
#ifdef VERTEX
void packSpriteRecord() {
  spriteHalves5 = packHalves(spriteTexel5);
  spriteHalves6 = packHalves(spriteTexel6);
  spriteHalves7 = packHalves(spriteTexel7);
  spriteHalves8 = packHalves(spriteTexel8);
  spriteHalves9 = packHalves(spriteTexel9);
  spriteHalves10 = packHalves(spriteTexel10);
}
#else
void unpackSpriteRecord() {
  spriteTexel5 = unpackHalves(spriteHalves5);
  spriteTexel6 = unpackHalves(spriteHalves6);
  spriteTexel7 = unpackHalves(spriteHalves7);
  spriteTexel8 = unpackHalves(spriteHalves8);
  spriteTexel9 = unpackHalves(spriteHalves9);
  spriteTexel10 = unpackHalves(spriteHalves10);
}
#endif
