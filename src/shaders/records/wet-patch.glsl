// Made by `npm run schema` from its table in systems/draw/layouts.
#include "../lib/quad.glsl"
flat varying vec4 patchTexel0;
flat varying vec4 patchTexel1;
#define patch_bounds patchTexel0.xyzw
#define patch_gloss patchTexel1.x
#define patch_darkening patchTexel1.y
#define patch_pooled patchTexel1.z
#define patch_softness patchTexel1.w
#ifdef VERTEX
void loadPatchRecord(sampler2D records, int index) {
  int at = index * 2;
  patchTexel0 = texel(records, at + 0);
  patchTexel1 = texel(records, at + 1);
}
#endif
