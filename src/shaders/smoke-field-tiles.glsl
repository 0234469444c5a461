// Finds the tiles of the smoke field that hold any smoke. No stroke is thin enough to slip between the fetches.
#include "lib/screen.glsl"
#include "lib/smoke-field.glsl"

#ifndef VERTEX
out vec4 o_tile;

const float SPACING = 4.0;

void main() {
  vec2 corner = floor(gl_FragCoord.xy) * SMOKE_TILE + 0.5 * SPACING;
  float found = 0.0;
  for (float y = 0.0; y < SMOKE_TILE; y += SPACING) {
    for (float x = 0.0; x < SMOKE_TILE; x += SPACING) found += smokeAt(corner + vec2(x, y)).a;
  }
  o_tile = vec4(float(found > 0.0));
}
#endif
