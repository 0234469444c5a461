// The simulated drops and droplets.
#include "lib/streak.glsl"

uniform sampler2D u_drops;
uniform float u_flakeShare;
uniform vec4 u_dropLayout;  // texels in a column, the first droplet, the seconds to take back, the largest crowd

#ifdef VERTEX
// In m², from a diameter in mm squared. A drop takes twice its outline out of a beam, half of it by diffraction.
const float CROSS_SECTION = 2.0 * PI / 4e6;

// The eye follows a splash, so it is smeared less than a falling drop. It fades as it falls back.
const float DROPLET_SHUTTER_SECONDS = 1.0 / 60.0;
const float DROPLET_FADE_SECONDS = 0.15;
const float DROPLET_SHARE = 0.35;
// From the side a drip falls through a dry place, and is all that there is to see there.
const float SIDE_DRIP_GAIN = 6.0;

float fieldOf(int column) {
  return texel(u_drops, column * int(u_dropLayout.x) + (streakIndex() >> 2))[streakIndex() & 3];
}

void main() {
  vec3 velocity = vec3(fieldOf(3), fieldOf(4), fieldOf(5));
  vec3 head = vec3(fieldOf(0), fieldOf(1), fieldOf(2)) - velocity * u_dropLayout.z;
  if (u_projection.x > 0.0) head.z = min(head.z, (1.0 - 2.0 * NEAREST_SPREAD) / u_projection.x);
  float size = fieldOf(6);
  float crowd = fieldOf(7);
  bool isDroplet = streakIndex() >= int(u_dropLayout.y);
  float last = isDroplet || HAS_SNOW ? fieldOf(8) : 0.0;  // its seconds left, or what it melts below
  bool isFlake = !isDroplet && last > 0.0;
  // From the side a roof covers every depth, and slow drops must not blow into its dry wedge.
  gl_Position = NOWHERE;
  if (IS_SIDE && !isDroplet && size != DRIP_MM && velocity.y < 0.0 && isCovered(u_cover, head + vec3(0.0, 0.03, 0.0))) return;
  float share = isDroplet ? DROPLET_SHARE * min(1.0, last / DROPLET_FADE_SECONDS) : 1.0;
  if (IS_FLAT && size == DRIP_MM) share = SIDE_DRIP_GAIN;
  float drawn = isFlake ? u_flakeShare * crowd : min(crowd, u_dropLayout.w) * share;
  float shutter = isFlake ? 0.0 : isDroplet ? DROPLET_SHUTTER_SECONDS : shutterSeconds();
  emitStreak(head, velocity * shutter, CROSS_SECTION * size * size * drawn, fract(size * 1000.0));
}
#endif
