// Made by `npm run schema` from its table in systems/draw/layouts.
#include "../lib/quad.glsl"
flat varying vec4 scorchTexel0;
flat varying vec4 scorchTexel1;
#define scorch_center scorchTexel0.xyz
#define scorch_radius scorchTexel0.w
#define scorch_opacity scorchTexel1.x
#define scorch_heat scorchTexel1.y
#define scorch_seed scorchTexel1.z
#define scorch_marksWalls scorchTexel1.w
#ifdef VERTEX
void loadScorchRecord(sampler2D records, int index) {
  int at = index * 2;
  scorchTexel0 = texel(records, at + 0);
  scorchTexel1 = texel(records, at + 1);
}
#endif
