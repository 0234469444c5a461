// Made by `npm run schema` from its table in systems/draw/layouts.
#include "../lib/quad.glsl"
vec4 torchTexel0;
vec4 torchTexel1;
vec4 torchTexel2;
flat varying vec4 torchTexel3;
flat varying vec4 torchTexel4;
flat varying vec4 torchTexel5;
flat varying vec4 torchTexel6;
#define torch_origin torchTexel0.xyz
#define torch_groundY torchTexel0.w
#define torch_normal torchTexel1.xyz
#define torch_bodyLength torchTexel1.w
#define torch_tangent torchTexel2.xyz
#define torch_flameHeight torchTexel2.w
#define torch_lean torchTexel3.xy
#define torch_seed torchTexel3.z
#define torch_phase torchTexel3.w
#define torch_rootColor torchTexel4.xyz
#define torch_brightness torchTexel4.w
#define torch_edgeColor torchTexel5.xyz
#define torch_soot torchTexel5.w
#define torch_coreColor torchTexel6.xyz
#define torch_heat torchTexel6.w
#ifdef VERTEX
void loadTorchRecord(sampler2D records, int index) {
  int at = index * 7;
  torchTexel0 = texel(records, at + 0);
  torchTexel1 = texel(records, at + 1);
  torchTexel2 = texel(records, at + 2);
  torchTexel3 = texel(records, at + 3);
  torchTexel4 = texel(records, at + 4);
  torchTexel5 = texel(records, at + 5);
  torchTexel6 = texel(records, at + 6);
}
#endif
