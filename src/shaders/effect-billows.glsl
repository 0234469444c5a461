// A cube of round lumps that repeats (cellular noise, Worley 1996): the way from the nearest lump's heart, and its length.
#include "lib/noise.glsl"
#include "lib/screen.glsl"

#ifndef VERTEX
out vec4 o_billow;

const float CELLS = 6.0;

void main() {
  vec2 tile = floor(gl_FragCoord.xy / (BILLOW_SIDE + 1.0));
  vec3 at = vec3(floor(gl_FragCoord.xy) - tile * (BILLOW_SIDE + 1.0), tile.x + BILLOW_TILES * tile.y) * (CELLS / BILLOW_SIDE);
  vec3 nearest = vec3(9.0);
  for (int i = 0; i < 27; i++) {
    vec3 cell = floor(at) + vec3(i % 3, (i / 3) % 3, i / 9) - 1.0;
    vec3 way = at - cell - hash(uvec2(dot(mod(cell + 0.5, CELLS) - 0.5, vec3(1.0, CELLS, CELLS * CELLS)) + 0.5, 5u)).xyz;
    if (dot(way, way) < dot(nearest, nearest)) nearest = way;
  }
  o_billow = vec4(0.5 + 0.5 * nearest, dot(nearest, nearest));
}
#endif
