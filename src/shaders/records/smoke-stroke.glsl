// Made by `npm run schema` from its table in systems/draw/layouts.
#include "../lib/quad.glsl"
vec4 strokeTexel0;
flat varying vec4 strokeTexel1;
vec4 strokeTexel2;
vec4 strokeTexel3;
#define stroke_from strokeTexel0.xy
#define stroke_to strokeTexel0.zw
#define stroke_z strokeTexel1.x
#define stroke_radius strokeTexel1.y
#define stroke_isBody strokeTexel1.z
#define stroke_seconds strokeTexel1.w
#define stroke_color strokeTexel2.xyz
#define stroke_density strokeTexel2.w
#define stroke_velocity strokeTexel3.xy
#define stroke_pressure strokeTexel3.z
#ifdef VERTEX
void loadStrokeRecord(sampler2D records, int index) {
  int at = index * 4;
  strokeTexel0 = texel(records, at + 0);
  strokeTexel1 = texel(records, at + 1);
  strokeTexel2 = texel(records, at + 2);
  strokeTexel3 = texel(records, at + 3);
}
#endif
