// Made by `npm run schema` from its table in systems/draw/layouts.
#include "../lib/quad.glsl"
flat varying vec4 flameTexel0;
flat varying vec4 flameTexel1;
flat varying vec4 flameTexel2;
flat varying vec4 flameTexel3;
#define flame_bed flameTexel0.xyz
#define flame_side flameTexel0.w
#define flame_color flameTexel1.xyz
#define flame_brightness flameTexel1.w
#define flame_halfWidth flameTexel2.x
#define flame_height flameTexel2.y
#define flame_fuel flameTexel2.z
#define flame_lean flameTexel2.w
#define flame_lag flameTexel3.x
#define flame_phase flameTexel3.y
#define flame_seed flameTexel3.z
#define flame_soot flameTexel3.w
#ifdef VERTEX
void loadFlameRecord(sampler2D records, int index) {
  int at = index * 4;
  flameTexel0 = texel(records, at + 0);
  flameTexel1 = texel(records, at + 1);
  flameTexel2 = texel(records, at + 2);
  flameTexel3 = texel(records, at + 3);
}
#endif
