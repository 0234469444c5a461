// Made by `npm run schema` from its table in systems/draw/layouts.
#include "../lib/quad.glsl"
vec4 roofTexel0;
#define roof_height roofTexel0.x
#define roof_dryness roofTexel0.y
void loadRoofRecord(sampler2D records, int first, int index) {
  int at = first + index * 1;
  roofTexel0 = texel(records, at + 0);
}
vec4 roofRowTexel0;
#define roofRow_firstX roofRowTexel0.x
#define roofRow_samplesPerMeter roofRowTexel0.y
#define roofRow_lean roofRowTexel0.z
void loadRoofRowRecord(sampler2D records, int first, int index) {
  int at = first + index * 1;
  roofRowTexel0 = texel(records, at + 0);
}
