// Made by `npm run schema` from its table in systems/draw/layouts.
#include "../lib/quad.glsl"
vec4 bankTexel0;
vec4 bankTexel1;
#define bank_edge bankTexel0.xyzw
#define bank_top bankTexel1.x
#define bank_softness bankTexel1.y
#define bank_extinction bankTexel1.z
void loadBankRecord(sampler2D records, int index) {
  int at = index * 2;
  bankTexel0 = texel(records, at + 0);
  bankTexel1 = texel(records, at + 1);
}
vec4 levelTexel0;
vec4 levelTexel1;
#define level_height levelTexel0.x
#define level_slope levelTexel0.y
#define level_rainShare levelTexel0.z
#define level_pooling levelTexel0.w
#define level_wetness levelTexel1.xyz
#define level_overcast levelTexel1.w
void loadLevelRecord(sampler2D records, int first, int index, float share) {
  int at = first + index * 2;
  levelTexel0 = mix(texel(records, at + 0), texel(records, at + 2), share);
}
void loadLevelRest(sampler2D records, int first, int index, float share) {
  int at = first + index * 2;
  levelTexel1 = mix(texel(records, at + 1), texel(records, at + 3), share);
}
vec4 roomTexel0;
vec4 roomTexel1;
#define room_low roomTexel0.xyz
#define room_skyLight roomTexel0.w
#define room_high roomTexel1.xyz
void loadRoomRecord(sampler2D records, int first, int index) {
  int at = first + index * 2;
  roomTexel0 = texel(records, at + 0);
  roomTexel1 = texel(records, at + 1);
}
