// Made by `npm run schema` from its table in systems/draw/layouts.
#include "../lib/quad.glsl"
flat varying vec4 ringTexel0;
flat varying vec4 ringTexel1;
#define ring_center ringTexel0.xy
#define ring_depthMm ringTexel0.z
#define ring_wavelength ringTexel0.w
#define ring_water ringTexel1.x
#define ring_age ringTexel1.y
#ifdef VERTEX
void loadRingRecord(sampler2D records, int index) {
  int at = index * 2;
  ringTexel0 = texel(records, at + 0);
  ringTexel1 = texel(records, at + 1);
}
#endif
