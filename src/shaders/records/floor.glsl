// Made by `npm run schema` from its table in systems/draw/layouts.
#include "../lib/quad.glsl"
vec4 floorTexel0;
flat varying vec4 floorTexel1;
flat varying vec4 floorTexel2;
flat varying vec4 floorTexel3;
#define floor_bounds floorTexel0.xyzw
#define floor_plane floorTexel1.xyz
#define floor_kind floorTexel1.w
#define floor_color floorTexel2.xyz
#define floor_rain floorTexel2.w
#define floor_wetness floorTexel3.xyzw
#define floor_slopeRamp floorTexel3.xyzw
#ifdef VERTEX
void loadFloorRecord(sampler2D records, int index) {
  int at = index * 4;
  floorTexel0 = texel(records, at + 0);
  floorTexel1 = texel(records, at + 1);
  floorTexel2 = texel(records, at + 2);
  floorTexel3 = texel(records, at + 3);
}
#endif
