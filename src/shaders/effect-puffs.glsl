// Lays coarsely drawn puffs over the picture, in the tiles that hold any.
#include "lib/surfaces.glsl"

uniform sampler2D u_puffs;
uniform float u_puffsZ;

#ifdef VERTEX
const float SPACING = 4.0;

// The fetches reach past the tile's edge. Large puffs have no part fine enough to slip between them.
bool holdsAny(vec2 corner, vec2 size) {
  float found = 0.0;
  for (float y = -0.5 * SPACING; y < PUFF_TILE + SPACING; y += SPACING) {
    for (float x = -0.5 * SPACING; x < PUFF_TILE + SPACING; x += SPACING) {
      found += textureLod(u_puffs, (corner + vec2(x, y)) / size, 0.0).a;
    }
  }
  return found > 0.0;
}

void main() {
  vec2 size = vec2(textureSize(u_puffs, 0));
  int across = int(ceil(size.x / PUFF_TILE));
  vec2 corner = vec2(quadIndex() % across, quadIndex() / across) * PUFF_TILE;
  vec2 pixel = (corner + quadCorner() * PUFF_TILE) * PUFF_STEP;
  gl_Position = holdsAny(corner, size) ? vec4(pixel * u_pixels.zw * 2.0 - 1.0, 0.0, 1.0) : NOWHERE;
}
#else
out vec4 o_color;

// Only texels that were drawn before the same surface as this pixel count, so that an outline stays sharp.
void main() {
  vec2 at = max(gl_FragCoord.xy / PUFF_STEP - 0.5, 0.0);
  ivec2 first = ivec2(at);
  ivec2 lastPixel = ivec2(u_pixels.xy) - 1;
  vec4 surface = texelFetch(u_surfaces, ivec2(gl_FragCoord.xy), 0);
  vec4 same;
  for (int i = 0; i < 4; i++) {
    ivec2 pixel = min((first + ivec2(i & 1, i >> 1)) * int(PUFF_STEP), lastPixel);
    same[i] = float(isSameSurface(surface, texelFetch(u_surfaces, pixel, 0)));
  }
  bool isWireBefore = same == vec4(0.0) && isSprite(surface) && zOf(surface) > u_puffsZ;
  o_color = textureLod(u_puffs, (vec2(first) + partOnSurface(fract(at), same) + 0.5) / vec2(textureSize(u_puffs, 0)), 0.0);
  if (isWireBefore || o_color.a == 0.0) discard;
}
#endif
