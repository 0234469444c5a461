// One step of the wave equation in every water's field. Red is height in mm, green its change in a step.
// Outside the water the height is held at 0, which turns rings back.
#include "lib/basin.glsl"

uniform sampler2D u_waves;
// The Courant number of the finest cells, the share of their motion that is kept, and whether the fields hold waves:
// 1 all, -1 none, 0 as each one says.
uniform vec3 u_waveStep;

// No dent makes a wave this high. It bounds the field, whatever is thrown at it.
const float HIGHEST_MM = 2000.0;

flat varying float v_deepness;

#ifdef VERTEX
void main() {
  loadWaterRecord(u_waters, quadIndex());
  loadWaterRest(u_waters, quadIndex());
  v_deepness = smoothstep(0.03, 0.3, water_depth);
  gl_Position = water_cellSize > 0.0 ? clipFromCell(water_fieldCenter + (quadCorner() * 2.0 - 1.0) * (water_halfSize / water_cellSize + 2.0)) : NOWHERE;
}
#else
out vec4 o_wave;

vec2 waveAt(int x, int y) {
  return texelFetch(u_waves, ivec2(gl_FragCoord.xy) + ivec2(x, y), 0).rg;
}

void main() {
  o_wave = vec4(0.0);
  if (water_holdsWaves + u_waveStep.z <= 0.0 || waterInset((gl_FragCoord.xy - water_fieldCenter) * water_cellSize) <= 0.0) return;

  // With the diagonals, rings stay round on a grid only five cells to the wave.
  vec2 here = waveAt(0, 0);
  vec2 sides = waveAt(1, 0) + waveAt(-1, 0) + waveAt(0, 1) + waveAt(0, -1);
  vec2 corners = waveAt(1, 1) + waveAt(-1, 1) + waveAt(1, -1) + waveAt(-1, -1);
  vec2 curvature = (4.0 * sides + corners - 20.0 * here) / 6.0;

  // Coarser cells carry longer waves, which run faster by the root of their length, and last longer.
  float fineness = sqrt(FINEST_CELL / water_cellSize);
  // A shallow bed holds them back and damps them.
  float courant = u_waveStep.x * fineness * mix(1.0, DEEP_SWIFTNESS, v_deepness);
  float kept = pow(u_waveStep.y, fineness * mix(1.0, 0.25, v_deepness));
  // A little viscosity takes out the waves that are too short for the grid.
  float change = (here.g + courant * courant * curvature.r + 0.015 * courant * curvature.g) * kept;
  o_wave = clamp(vec4((here.r + change) * kept, change, 0.0, 0.0), -HIGHEST_MM, HIGHEST_MM);
}
#endif
