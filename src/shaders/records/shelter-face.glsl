// Made by `npm run schema` from its table in systems/draw/layouts.
#include "../lib/quad.glsl"
flat varying vec4 faceTexel0;
vec4 faceTexel1;
vec4 faceTexel2;
#define face_center faceTexel0.xyz
#define face_domeHeight faceTexel0.w
#define face_halfU faceTexel1.xyz
#define face_halfV faceTexel2.xyz
#ifdef VERTEX
void loadFaceRecord(sampler2D records, int index) {
  int at = index * 3;
  faceTexel0 = texel(records, at + 0);
  faceTexel1 = texel(records, at + 1);
  faceTexel2 = texel(records, at + 2);
}
#endif
