// Made by `npm run schema` from its table in systems/draw/layouts.
#include "../lib/quad.glsl"
flat varying vec4 dentTexel0;
vec4 dentTexel1;
#define dent_center dentTexel0.xy
#define dent_depthMm dentTexel0.z
#define dent_radius dentTexel0.w
#define dent_water dentTexel1.x
#ifdef VERTEX
void loadDentRecord(sampler2D records, int index) {
  int at = index * 2;
  dentTexel0 = texel(records, at + 0);
  dentTexel1 = texel(records, at + 1);
}
#endif
