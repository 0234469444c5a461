// Adds dents to the wave fields: a hollow with a rim, which parts into a short train of rings.
#include "lib/basin.glsl"
#include "records/dent.glsl"

uniform sampler2D u_dents;

varying vec2 v_fromDent;  // in wavelengths

const float DENT_RADIUS = 1.4;

#ifdef VERTEX
void main() {
  loadDentRecord(u_dents, quadIndex());
  loadWaterRecord(u_waters, int(dent_water));
  float cellsPerWave = max(max(RING_WAVELENGTH, 2.0 * dent_radius) / water_cellSize, 5.0);
  vec2 center = dent_center / water_cellSize;
  vec2 edge = water_halfSize / water_cellSize;
  vec2 cell = clamp(center + (quadCorner() * 2.0 - 1.0) * DENT_RADIUS * cellsPerWave, -edge, edge);
  v_fromDent = (cell - center) / cellsPerWave;
  gl_Position = waterInset(dent_center) > 0.0 ? clipFromCell(water_fieldCenter + cell) : NOWHERE;
}
#else
out vec4 o_wave;

void main() {
  float radius = length(v_fromDent);
  // Near a Bessel function, so that the dent moves as much water up as down.
  float profile = cos(6.2832 * radius - 0.7854 * smoothstep(0.0, 0.35, radius)) * inversesqrt(1.0 + 9.0 * radius);
  o_wave = vec4(-dent_depthMm * profile * (1.0 - smoothstep(0.0, DENT_RADIUS, radius)), 0.0, 0.0, 0.0);
}
#endif
