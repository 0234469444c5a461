// Made by `npm run schema` from its table in systems/draw/layouts.
#include "../lib/quad.glsl"
vec4 boltTexel0;
vec4 boltTexel1;
#define bolt_ends boltTexel0.xyzw
#define bolt_strength boltTexel1.x
#define bolt_z boltTexel1.y
void loadBoltRecord(sampler2D records, int index) {
  int at = index * 2;
  boltTexel0 = texel(records, at + 0);
  boltTexel1 = texel(records, at + 1);
}
