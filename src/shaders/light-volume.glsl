// What the lights give each cell of the light volume, and from which way they come.
#include "lib/light-tiles.glsl"

flat varying vec4 v_read;  // the slice's left, right, top and allBelow

#ifdef VERTEX
// A quad is a slice.
void main() {
  vec2 slice = vec2(quadIndex() % int(VOLUME_TILES.x), quadIndex() / int(VOLUME_TILES.x));
  gl_Position = isSliceRead(float(quadIndex())) ? vec4((slice + quadCorner() * LIT_CELLS / VOLUME_CELLS) / VOLUME_TILES * 2.0 - 1.0, 0.0, 1.0) : NOWHERE;
  v_read = vec4(slice_left, slice_right, slice_top, slice_allBelow);
}
#else
layout(location = 0) out vec4 o_light;
layout(location = 1) out vec4 o_direction;

void main() {
  beginLights(ivec2(gl_FragCoord.xy));
  Tile tile = tileAt(vec2(ownTile));
  vec3 world = tile.middle + vec3(gl_FragCoord.xy - (vec2(ownTile) + 0.5) * u_tileGrid.z, 0.0) * tile.cell;
  vec4 sum = vec4(0.0);
  vec4 direction = vec4(0.0);
  // A point is blended from the cells on either side of it.
  needsShadows = world.y - tile.cell < (world.x + tile.cell > v_read.x && world.x - tile.cell < v_read.y ? max(v_read.z, v_read.w) : v_read.w);
  enterLevel(world);
  while (nextLight()) {
    float lux = faceOnLux(world, 0.7 * tile.cell);
    if (lux > 0.0) {
      vec3 way = wayToLight(world);
      vec3 passed = pastLevel(world, lightIndex);
      // Shadows as soft as a cell, or thin casters would flicker between cells. The sky hides none, since rain brightens only lamps.
      float share = shareArriving(world, way, ANY_OWNER, tile.cell, light_color * passed * lux, sum.rgb);
      vec3 light = isSkyBeam() ? vec3(0.0) : min(light_color * passed * (lux * share), 0.25 * BRIGHTEST);
      sum += vec4(light, isSkyBeam() ? 1.0 - share * passed.g : 0.0);
      direction += vec4(way * inversesqrt(dot(way, way) + 1e-9), 1.0) * luminance(light);
    }
  }
  o_light = min(sum, BRIGHTEST);
  o_direction = boundedDirection(direction);
}
#endif
