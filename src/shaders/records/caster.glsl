// Made by `npm run schema` from its table in systems/draw/layouts.
#include "../lib/quad.glsl"
vec4 cardTexel0;
vec4 cardTexel1;
#define card_box cardTexel0.xyzw
#define card_origin cardTexel1.xy
#define card_density cardTexel1.z
void loadCardRecord(sampler2D records, int first, int index) {
  int at = first + index * 2;
  cardTexel0 = texel(records, at + 0);
  cardTexel1 = texel(records, at + 1);
}
vec4 casterTexel0;
vec4 casterTexel1;
#define caster_position casterTexel0.xyz
#define caster_reach casterTexel0.w
#define caster_shape casterTexel1.xy
#define caster_tag casterTexel1.z
#define caster_ownerTag casterTexel1.w
void loadCasterRecord(sampler2D records, int first, int index) {
  int at = first + index * 2;
  casterTexel0 = texel(records, at + 0);
}
void loadCasterRest(sampler2D records, int first, int index) {
  int at = first + index * 2;
  casterTexel1 = texel(records, at + 1);
}
