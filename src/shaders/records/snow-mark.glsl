// Made by `npm run schema` from its table in systems/draw/layouts.
#include "../lib/quad.glsl"
flat varying vec4 markTexel0;
flat varying vec4 markTexel1;
#define mark_bounds markTexel0.xyzw
#define mark_wind markTexel1.xy
#define mark_height markTexel1.z
#define mark_strength markTexel1.w
#define mark_depth markTexel1.z
#define mark_softness markTexel1.w
#ifdef VERTEX
void loadMarkRecord(sampler2D records, int index) {
  int at = index * 2;
  markTexel0 = texel(records, at + 0);
  markTexel1 = texel(records, at + 1);
}
#endif
