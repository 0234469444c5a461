// Made by `npm run schema` from its table in systems/draw/layouts.
#include "../lib/quad.glsl"
flat varying vec4 pieceTexel0;
vec4 pieceTexel1;
flat varying vec4 pieceTexel2;
#define piece_foot pieceTexel0.xy
#define piece_bend pieceTexel0.z
#define piece_opacity pieceTexel0.w
#define piece_axes pieceTexel1.xyzw
#define piece_uvs pieceTexel2.xyzw
#ifdef VERTEX
void loadPieceRecord(sampler2D records, int index) {
  int at = index * 3;
  pieceTexel0 = texel(records, at + 0);
  pieceTexel1 = texel(records, at + 1);
  pieceTexel2 = texel(records, at + 2);
}
#endif
