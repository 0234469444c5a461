// The droplets that a foot throws up. Each follows from its kick's age alone.
#include "lib/drop-light.glsl"
#include "records/tiles.glsl"

uniform sampler2D u_kicks;

flat varying vec4 v_color;

#ifdef VERTEX
// In metres.
const float DROPLET_WIDTH = 0.035;

void main() {
  loadKickRecord(u_kicks, quadIndex() / int(KICK_DROPLETS));
  vec4 chance = hash(uvec2(quadIndex() % int(KICK_DROPLETS), kick_seed));
  vec2 speed = vec2(3.2 * (chance.x - 0.5) - 0.7 * kick_heading, 1.0 + 2.2 * chance.y) * (0.55 + 0.45 * kick_strength);
  float height = (speed.y - 4.9 * kick_age) * kick_age;
  vec3 world = vec3(kick_foot + vec2(speed.x * kick_age, height), 0.5);
  gl_Position = clipFromWorld(world + vec3((quadCorner() - 0.5) * max(DROPLET_WIDTH, u_frame.w), 0.0));
  if (height < 0.0 || chance.z > kick_strength) gl_Position = NOWHERE;
  v_color = vec4(1.5 * dropColor(world, vec3(0.0, 0.0, 1.0)), 0.7) * (1.0 - smoothstep(0.6, 1.0, kick_age / KICK_SECONDS));
}
#else
out vec4 o_color;

void main() {
  o_color = v_color;
}
#endif
