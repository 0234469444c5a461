// One step of the wave equation in every puddle's field. Red is height in mm, green its change in a step.
// Outside the water the height is held at 0, which turns rings back.
#include "lib/puddle.glsl"

uniform sampler2D u_waves;
uniform vec3 u_waveStep;  // metres a wave travels in a step, the share of its motion that is kept, whether a step has run in this draw

#ifdef VERTEX
void main() {
  loadPuddle(quadIndex());
  gl_Position = clipFromCell(v_slot + (quadCorner() * 2.0 - 1.0) * (v_ellipse.zw / v_puddle.z + 2.0));
}
#else
out vec4 o_wave;

vec2 waveAt(int x, int y) {
  return texelFetch(u_waves, ivec2(gl_FragCoord.xy) + ivec2(x, y), 0).rg;
}

void main() {
  o_wave = vec4(0.0);
  if (v_puddle.w + u_waveStep.z == 0.0 || puddleDepth((gl_FragCoord.xy - v_slot) * v_puddle.z) <= 0.0) return;

  // With the diagonals, rings stay round on a grid only five cells to the wave.
  vec2 here = waveAt(0, 0);
  vec2 sides = waveAt(1, 0) + waveAt(-1, 0) + waveAt(0, 1) + waveAt(0, -1);
  vec2 corners = waveAt(1, 1) + waveAt(-1, 1) + waveAt(1, -1) + waveAt(-1, -1);
  vec2 curvature = (4.0 * sides + corners - 20.0 * here) / 6.0;

  float courant = u_waveStep.x / v_puddle.z;
  // A little viscosity takes out the waves that are too short for the grid.
  float change = (here.g + courant * courant * curvature.r + 0.015 * courant * curvature.g) * u_waveStep.y;
  o_wave = vec4((here.r + change) * u_waveStep.y, change, 0.0, 0.0);
}
#endif
