// Each direction has a picture of all the probes, so that rays which are followed together go the same way.
// Neighbours turn theirs a little apart, and are blurred together.
// u_rayEnds has the probe before the wall that a ray met, one of these, and a strength. u_rayColors has its colour's root.
#include "frame.glsl"

const float RAY_IS_LOST = 0.0;
const float RAY_MEETS_WALL = 1.0;
const float RAY_MEETS_GLOW = 2.0;
const float RAY_MEETS_SKY = 3.0;

const ivec2 RAY_BLOCK = ivec2(RAY_COLUMNS, RAY_ROWS);
const float PROBE_RAYS = RAY_COLUMNS * RAY_ROWS;

ivec2 texelOfRay(ivec2 probe, int ray, ivec2 probes) {
  return probe + probes * ivec2(ray % RAY_BLOCK.x, ray / RAY_BLOCK.x);
}

float angleOfRay(ivec2 probe, int ray) {
  float turn = (float(2 * ((probe.x ^ probe.y) & 1) + (probe.y & 1)) + 0.5) / 4.0;
  return 2.0 * PI * (float(ray) + turn) / PROBE_RAYS;
}
