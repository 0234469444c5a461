// Made by `npm run schema` from its table in systems/draw/layouts.
#include "../lib/quad.glsl"
vec4 sliceTexel0;
vec4 sliceTexel1;
#define slice_left sliceTexel0.x
#define slice_right sliceTexel0.y
#define slice_top sliceTexel0.z
#define slice_allBelow sliceTexel0.w
#define slice_isRead sliceTexel1.x
void loadSliceRecord(sampler2D records, int index) {
  int at = index * 2;
  sliceTexel0 = texel(records, at + 0);
  sliceTexel1 = texel(records, at + 1);
}
