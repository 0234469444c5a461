// Made by `npm run schema` from its table in systems/draw/layouts.
#include "../lib/quad.glsl"
vec4 refractorTexel0;
flat varying vec4 refractorTexel1;
#define refractor_center refractorTexel0.xyz
#define refractor_skew refractorTexel0.w
#define refractor_halfSize refractorTexel1.xy
#define refractor_shift refractorTexel1.z
#define refractor_shell refractorTexel1.w
#ifdef VERTEX
void loadRefractorRecord(sampler2D records, int index) {
  int at = index * 2;
  refractorTexel0 = texel(records, at + 0);
  refractorTexel1 = texel(records, at + 1);
}
#endif
