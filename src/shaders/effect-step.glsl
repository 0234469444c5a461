// Brings each particle of the pool up to the last tick, from where it was or else from its birth.
#include "lib/screen.glsl"
#include "lib/swarm.glsl"

#ifndef VERTEX
layout(location = 0) out vec4 o_place;
layout(location = 1) out vec4 o_speed;

void main() {
  ivec2 slot = ivec2(gl_FragCoord.xy);
  vec2 row = texel(u_rowSwarms, slot.y).xy;
  loadSwarmRecord(u_swarms, int(row.x));
  Particle it = particleOf(row.y * POOL_COLUMNS + float(slot.x));
  bool wasKept = swarm_formerRow >= 0.0 && it.age > u_poolClock.x + 1e-4;
  if (wasKept) loadParticle(it, ivec2(slot.x, swarm_formerRow + row.y));
  if (it.isAlive) fly(it, wasKept ? u_poolClock.x : it.age, MOST_PARTICLE_STEPS);
  o_place = vec4(it.place, it.turn);
  o_speed = vec4(it.velocity, 0.0);
}
#endif
