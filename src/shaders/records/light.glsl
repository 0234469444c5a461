// Made by `npm run schema` from its table in systems/draw/layouts.
#include "../lib/quad.glsl"
#ifdef LIGHTS_IN_LOOP
#define LIGHT_DATA
#else
#define LIGHT_DATA flat varying
#endif
LIGHT_DATA vec4 lightTexel0;
LIGHT_DATA vec4 lightTexel1;
LIGHT_DATA vec4 lightTexel2;
LIGHT_DATA vec4 lightTexel3;
LIGHT_DATA vec4 lightTexel4;
LIGHT_DATA vec4 lightTexel5;
vec4 lightTexel6;
vec4 lightTexel7;
#define light_position lightTexel0.xyz
#define light_range lightTexel0.w
#define light_color lightTexel1.xyz
#define light_radius lightTexel1.w
#define light_aim lightTexel2.xyz
#define light_kind lightTexel2.w
#define light_roundCandela lightTexel3.x
#define light_beamCandela lightTexel3.y
#define light_cosOuter lightTexel3.z
#define light_cosInner lightTexel3.w
#define light_firstCaster lightTexel4.x
#define light_capsules lightTexel4.y
#define light_blocks lightTexel4.z
#define light_mask lightTexel4.w
#define light_glow lightTexel5.x
#define light_bulb lightTexel5.y
#define light_falloff lightTexel5.z
#define light_extinction lightTexel5.w
#define light_bounds lightTexel6.xyzw
#define light_halfSize lightTexel7.xy
#define light_rotation lightTexel7.zw
#if defined(VERTEX) || defined(LIGHTS_IN_LOOP)
void loadLightRecord(sampler2D records, int index) {
  int at = index * 8;
  lightTexel0 = texel(records, at + 0);
  lightTexel1 = texel(records, at + 1);
  lightTexel2 = texel(records, at + 2);
  lightTexel3 = texel(records, at + 3);
  lightTexel4 = texel(records, at + 4);
  lightTexel5 = texel(records, at + 5);
}
void loadLightRest(sampler2D records, int index) {
  int at = index * 8;
  lightTexel6 = texel(records, at + 6);
  lightTexel7 = texel(records, at + 7);
}
#endif
