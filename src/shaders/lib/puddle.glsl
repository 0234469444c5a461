// A puddle's record and outline. The wave step and the picture share them, so rings turn back at the rim one sees.
#include "noise.glsl"
#include "quad.glsl"

uniform sampler2D u_puddles;
uniform vec2 u_waveSize;  // of the atlas, in cells

flat varying vec4 v_ellipse;  // x, z, half width, half length
flat varying vec4 v_puddle;   // spread, seed, cell size, whether its field holds waves yet
flat varying vec2 v_slot;     // the centre of its field in the atlas, in cells

#ifdef VERTEX
void loadPuddle(int index) {
  v_ellipse = texel(u_puddles, 3 * index);
  v_puddle = texel(u_puddles, 3 * index + 1);
  v_slot = texel(u_puddles, 3 * index + 2).xy;
}

vec4 clipFromCell(vec2 cell) {
  return vec4(cell / u_waveSize * 2.0 - 1.0, 0.0, 1.0);
}
#endif

// How far inside the water a point is, as a share of the full radius. The hollow is a cone with a lumpy bed.
float puddleDepth(vec2 fromCenter) {
  vec2 share = fromCenter / v_ellipse.zw;
  vec2 seed = v_puddle.y * vec2(7.3, 13.1);
  float bays = 0.65 * valueNoise(share * vec2(2.6, 1.7) + seed).r + 0.35 * valueNoise(share * vec2(5.0, 4.0) + seed).a;
  float crumbs = valueNoise(fromCenter * vec2(4.0, 6.0) + seed).g + 0.4 * valueNoise(fromCenter * 17.0 + seed).b;
  return v_puddle.x - length(share) * (1.0 + 0.75 * smoothstep(0.35, 0.9, bays) + 0.1 * crumbs);
}
