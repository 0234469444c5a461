// Water that runs down a wall in threads, each with beads that hurry along it.
#include "noise.glsl"

const float RIVULET_SPACING = 0.16;
const float RIVULET_WIDTH = 0.011;

// How far a rivulet covers a place on a sprite, in metres from its foot, and how it tilts the surface along x.
// One that would be thinner than a pixel and a half is widened and dimmed.
vec2 rivuletAt(vec2 place, float amount, float metersPerPixel) {
  float column = floor(place.x / RIVULET_SPACING);
  vec4 chance = texelFetch(u_noise, ivec2(column, floor(place.y * 0.4 + column * 0.37)) & (int(NOISE_SIZE) - 1), 0);
  if (chance.x > 0.55 * amount) return vec2(0.0);
  vec4 wander = valueNoise(vec2(column * 7.0, place.y * 6.0));
  float off = place.x - (column + 0.2 + 0.4 * chance.y + 0.2 * wander.x) * RIVULET_SPACING;
  float halfWidth = max(0.5 * RIVULET_WIDTH, 0.9 * metersPerPixel);
  float across = max(0.0, 1.0 - abs(off) / halfWidth) * 0.5 * RIVULET_WIDTH / halfWidth;
  float along = fract(place.y * 0.4 + column * 0.37);
  float bead = valueNoise(vec2(column * 3.0, place.y * 7.0 + u_phase.y * (2.0 + 0.5 * floor(6.0 * chance.z)))).g;
  float cover = across * (0.35 + 1.6 * smoothstep(0.55, 0.9, bead)) * smoothstep(0.0, 0.2, min(along, 1.0 - along));
  return vec2(cover, cover * sign(off));
}
