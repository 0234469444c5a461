// Picks the casters that may shade each tile from each light, a bit each. A quad is one grid of tiles.
#include "lib/shadow.glsl"
#include "lib/tile-grid.glsl"

uniform vec2 u_tileCastersSize;

varying vec2 v_place;
flat varying ivec2 v_span;  // its first caster, and the one after its last

#ifdef VERTEX
void main() {
  int light = quadIndex() / int(u_tileGrid.w);
  int word = quadIndex() % int(u_tileGrid.w);
  loadLightRecord(u_lights, light);
  v_span = ivec2(32 * word, min(32 * word + 32, int(light_capsules + light_blocks)));
  v_place = quadCorner() * u_tileGrid.xy;
  vec2 clip = (vec2(cornerOfGrid(light, word)) + v_place) / u_tileCastersSize * 2.0 - 1.0;
  gl_Position = v_span.y > v_span.x ? vec4(clip, 0.0, 1.0) : NOWHERE;
}
#else
out vec4 o_color;

// The least and the greatest corner of a caster's box.
mat2x3 boxOfCaster(int index) {
  loadCasterRecord(u_casters, int(light_firstCaster), index);
  loadCasterRest(u_casters, int(light_firstCaster), index);
  float penumbra = shadowRadius() + SHARPEST_PENUMBRA;
  if (!HAS_BLOCKS || index < int(light_capsules)) {
    float radius = 1.4 * (caster_reach - abs(caster_shape.x)) + penumbra;
    return mat2x3(caster_position + vec3(min(caster_shape, 0.0), 0.0) - radius, caster_position + vec3(max(caster_shape, 0.0), 0.0) + radius);
  }
  vec4 outline = vec4(1e9, 1e9, -1e9, -1e9);
  for (int i = 0; i < edgesOf(caster_shape).y; i++) {
    vec2 corner = texel(u_casters, edgesOf(caster_shape).x + i).xy;
    outline = vec4(min(outline.xy, corner), max(outline.zw, corner));
  }
  return mat2x3(caster_position + vec3(outline.xy, -caster_shape.x) - 2.0 * penumbra, caster_position + vec3(outline.zw, caster_shape.x) + 2.0 * penumbra);
}

// Whether a box lies on the way from the origin, up to `end` times `way`.
bool meetsBox(vec2 way, float end, vec2 low, vec2 high) {
  vec2 perStep = 1.0 / mix(way, vec2(1e-9), equal(way, vec2(0.0)));
  vec2 enters = min(low * perStep, high * perStep);
  vec2 leaves = max(low * perStep, high * perStep);
  return max(max(enters.x, enters.y), 0.0) <= min(min(leaves.x, leaves.y), end);
}

// Straight lines stay straight in the frame, so whatever shades a pixel, at any depth, shows between that pixel and the light.
uint castersBefore(vec2 middle, vec2 halfSize, ivec2 span) {
  // The light in homogeneous coordinates of the frame. Behind the eye, the way to it runs out of the frame for ever.
  vec3 light = light_kind == KIND_DISTANT
    ? vec3(-light_aim.x, light_aim.z * u_projection.y - light_aim.y, light_aim.z * u_projection.x)
    : vec3(light_position.x, light_position.y - light_position.z * u_projection.y, spreadAt(light_position.z));
  vec2 way = light.xy - middle * light.z;
  float tube = light_kind == KIND_LINE ? length(light_aim.xy) : 0.0;
  float end = light.z > 1e-4 ? 1.0 / light.z : 1e9;
  // A tile's ways fan out by this for each step along them.
  float fanning = length(halfSize) * max(-light.z, 0.0) + tube;
  uint casters = 0u;
  for (int i = span.x; i < span.y; i++) {
    mat2x3 box = boxOfCaster(i);
    vec2 low = min(frameFromWorld(box[0]), frameFromWorld(vec3(box[0].xy, box[1].z))) - middle;
    vec2 high = max(frameFromWorld(box[1]), frameFromWorld(vec3(box[1].xy, box[0].z))) - middle;
    float farthest = min(end, (length(max(-low, high)) + length(halfSize)) / max(length(way) - fanning, 1e-6));
    vec2 margin = halfSize + fanning * farthest;
    bool isMet = meetsBox(way, end, low - margin, high + margin) || spreadAt(box[1].z) < NEAREST_SPREAD;
    casters |= uint(isMet) << (i & 31);
  }
  return casters;
}

// The same seen from above, for a tile of the light volume. Its shadows are as soft as a cell.
uint castersBeside(vec3 middle, float halfWidth, float cell, ivec2 span) {
  vec2 way = light_kind == KIND_DISTANT ? -light_aim.xz * SUN_DISTANCE : light_position.xz - middle.xz;
  vec2 margin = vec2(halfWidth + (light_kind == KIND_LINE ? abs(light_aim.x) : 0.0), 0.0) + 2.0 * cell;
  uint casters = 0u;
  for (int i = span.x; i < span.y; i++) {
    mat2x3 box = boxOfCaster(i);
    // A way that rises has soon passed over a caster.
    float end = light_kind == KIND_DISTANT && light_aim.y < 0.0 ? min((box[1].y + 2.0 * cell - middle.y) / (-light_aim.y * SUN_DISTANCE), 1.0) : 1.0;
    casters |= uint(meetsBox(way, end, box[0].xz - middle.xz - margin, box[1].xz - middle.xz + margin)) << (i & 31);
  }
  return casters;
}

void main() {
  light_bounds = vec4(-1e9, -1e9, 1e9, 1e9);  // they are not carried
  Tile tile = tileAt(floor(v_place));
  if (!mayReach(tile)) discard;
#ifdef VOLUME
  uint casters = castersBeside(tile.middle, tile.halfSize.x, tile.cell, v_span);
#else
  uint casters = castersBefore(tile.middle.xy, tile.halfSize, v_span);
#endif
  o_color = vec4((uvec4(casters) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
}
#endif
