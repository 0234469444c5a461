// Made by `npm run schema` from its table in systems/draw/layouts.
#include "../lib/quad.glsl"
flat varying vec4 shownTexel0;
flat varying vec4 shownTexel1;
flat varying vec4 shownTexel2;
#define shown_foot shownTexel0.xy
#define shown_mirrorY shownTexel0.z
#define shown_groundY shownTexel0.w
#define shown_snowDepth shownTexel1.x
#define shown_vPerMeter shownTexel1.y
#define shown_rime shownTexel1.z
#define shown_firstRoof shownTexel1.w
#define shown_mipmaps shownTexel2.xyz
#define shown_haze shownTexel2.w
vec4 spriteTexel0;
vec4 spriteTexel1;
vec4 spriteTexel2;
flat varying vec4 spriteTexel3;
flat varying vec4 spriteTexel4;
flat varying vec4 spriteTexel5;
flat varying vec4 spriteTexel6;
vec4 spriteTexel7;
vec4 spriteTexel8;
flat varying vec4 spriteTexel9;
flat varying vec4 spriteTexel10;
#define sprite_foot spriteTexel0.xyz
#define sprite_groundY spriteTexel0.w
#define sprite_axes spriteTexel1.xyzw
#define sprite_uvs spriteTexel2.xyzw
#define sprite_color spriteTexel3.xyz
#define sprite_opacity spriteTexel3.w
#define sprite_emission spriteTexel4.x
#define sprite_roundness spriteTexel4.y
#define sprite_tag spriteTexel4.z
#define sprite_hasEmissiveMap spriteTexel4.w
#define sprite_darkening spriteTexel5.x
#define sprite_gloss spriteTexel5.y
#define sprite_roughness spriteTexel5.z
#define sprite_flags spriteTexel5.w
#define sprite_lightMask spriteTexel6.x
#define sprite_reflectance spriteTexel6.y
#define sprite_rivulets spriteTexel6.z
#define sprite_waterline spriteTexel6.w
#define sprite_sortZ spriteTexel7.x
#define sprite_mirrorMask spriteTexel7.y
#define sprite_mirrorY spriteTexel7.z
#define sprite_snowDepth spriteTexel7.w
#define sprite_rime spriteTexel8.x
#define sprite_firstRoof spriteTexel8.y
#define sprite_haze spriteTexel8.z
#define sprite_spare spriteTexel8.w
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
