// The simulated drops and droplets.
#include "lib/streak.glsl"

uniform sampler2D u_drops;

#ifdef VERTEX
void main() {
  vec4 head = texel(u_drops, 2 * streakIndex());        // place, cross-section
  vec4 travel = texel(u_drops, 2 * streakIndex() + 1);  // the way it came while the shutter was open, a chance
  emitStreak(head.xyz, travel.xyz, head.w, travel.w);
}
#endif
