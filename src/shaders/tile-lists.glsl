// Lists the lights that may reach each tile, and the casters that may shade it from each. A quad is one word's grid of tiles.
#define LIGHTS_IN_LOOP
#include "lib/shadow.glsl"
#include "lib/tile-grid.glsl"

uniform vec2 u_tileListsSize;

varying vec2 v_place;
flat varying ivec2 v_span;  // its first light or caster, and the one after its last
flat varying int v_light;   // whose casters these are, or -1

#ifdef VERTEX
void main() {
  int casterGrid = quadIndex() - int(u_tileWords.y);
  int words = max(int(u_tileWords.z), 1);
  v_light = casterGrid < 0 ? -1 : casterGrid / words;
  loadLightRecord(u_lights, max(v_light, 0));
  int first = 32 * (casterGrid < 0 ? quadIndex() : casterGrid % words);
  v_span = ivec2(first, min(first + 32, int(casterGrid < 0 ? u_tileWords.x : light_capsules + light_blocks)));
  v_place = quadCorner() * u_tileGrid.xy;
  vec2 clip = (vec2(cornerOfGrid(quadIndex())) + v_place) / u_tileListsSize * 2.0 - 1.0;
  gl_Position = v_span.y > v_span.x ? vec4(clip, 0.0, 1.0) : NOWHERE;
}
#else
out vec4 o_color;

// The least and the greatest corner of a caster's box.
mat2x3 boxOfCaster(int index) {
  loadCasterRecord(u_casters, int(light_firstCaster), index);
  loadCasterRest(u_casters, int(light_firstCaster), index);
  float penumbra = shadowRadius() + SHARPEST_PENUMBRA;
#ifdef OUTLINES
  if (isOutline(index)) {
    loadCardRecord(u_casters, int(caster_shape.x), 0);
    vec4 plane = texel(u_casters, -int(caster_shape.y));
    vec3 right = sign(plane.w) * vec3(plane.z, 0.0, -plane.x);
    vec3 up = vec3(-plane.y * plane.x, 1.0, -plane.y * plane.z);
    vec2 halfSize = 0.5 * (card_box.zw - card_box.xy);
    vec3 middle = caster_position + mat2x3(right, up) * (card_box.xy + halfSize);
    vec3 extent = mat2x3(abs(right), abs(up)) * halfSize + 2.0 * penumbra + vec3(0.0, 0.0, IS_SIDE ? caster_reach : 0.0);
    return mat2x3(middle - extent, middle + extent);
  }
#endif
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

// The same for a tile of the light volume, seen from above and from the front. Its shadows are as soft as a cell.
uint castersBeside(Tile tile, ivec2 span) {
  bool isDistant = light_kind == KIND_DISTANT;
  vec3 way = isDistant ? -light_aim * SUN_DISTANCE : light_position - tile.middle;
  vec3 margin = vec3(tile.halfSize + (light_kind == KIND_LINE ? abs(light_aim.xy) : vec2(0.0)), 0.0) + 2.0 * tile.cell;
  uint casters = 0u;
  for (int i = span.x; i < span.y; i++) {
    mat2x3 box = boxOfCaster(i);
    vec3 low = box[0] - tile.middle - margin;
    vec3 high = box[1] - tile.middle + margin;
    casters |= uint(meetsBox(way.xz, 1.0, low.xz, high.xz) && meetsBox(way.xy, 1.0, low.xy, high.xy) && meetsBox(way.yz, 1.0, low.yz, high.yz)) << (i & 31);
  }
  return casters;
}

bool reaches(int light, Tile tile) {
  loadLightRecord(u_lights, light);
  loadLightRest(u_lights, light);
  return mayReach(tile);
}

void main() {
  Tile tile = tileAt(floor(v_place));
  if (!tile.isRead) discard;
  uint bits = 0u;
  if (v_light < 0) {
    for (int i = v_span.x; i < v_span.y; i++) bits |= uint(reaches(i, tile)) << (i & 31);
  } else if (reaches(v_light, tile)) {
#ifdef VOLUME
    bits = castersBeside(tile, v_span);
#else
    bits = castersBefore(tile.middle.xy, tile.halfSize, v_span);
#endif
  }
  o_color = vec4((uvec4(bits) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
}
#endif
