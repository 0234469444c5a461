// A light is drawn in tiles, so that most pixels test few casters or none. Straight lines stay straight in the frame, so
// whatever shades a pixel, at any depth, shows between that pixel and the light.
#include "shadow.glsl"

#ifdef VERTEX
// Whether any ray of a tile comes within the light's range.
bool mayReach(vec2 middle, vec2 halfSize) {
  if (light_kind == KIND_DISTANT) return true;
  float reach = light_range + (light_kind == KIND_LINE ? length(light_aim.xy) : 0.0);
  float gap = length(cross(light_position - worldFromFrame(middle, light_position.z), towardEye(middle)));
  return gap < reach + length(halfSize) * spreadAt(light_position.z - reach);
}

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

uvec3 bitOf(int index, bool isSet) {
  return uvec3(equal(ivec3(index >> 5), ivec3(0, 1, 2))) * (uint(isSet) << (index & 31));
}

uvec3 castersBefore(vec2 middle, vec2 halfSize) {
  // The light in homogeneous coordinates of the frame. Behind the eye, the way to it runs out of the frame for ever.
  vec3 light = light_kind == KIND_DISTANT
    ? vec3(-light_aim.x, light_aim.z * u_projection.y - light_aim.y, light_aim.z * u_projection.x)
    : vec3(light_position.x, light_position.y - light_position.z * u_projection.y, spreadAt(light_position.z));
  vec2 way = light.xy - middle * light.z;
  float tube = light_kind == KIND_LINE ? length(light_aim.xy) : 0.0;
  float end = light.z > 1e-4 ? 1.0 / light.z : 1e9;
  // A tile's ways fan out by this for each step along them.
  float fanning = length(halfSize) * max(-light.z, 0.0) + tube;
  uvec3 casters = uvec3(0u);
  for (int i = 0; i < int(light_capsules + light_blocks); i++) {
    mat2x3 box = boxOfCaster(i);
    vec2 low = min(frameFromWorld(box[0]), frameFromWorld(vec3(box[0].xy, box[1].z))) - middle;
    vec2 high = max(frameFromWorld(box[1]), frameFromWorld(vec3(box[1].xy, box[0].z))) - middle;
    float farthest = min(end, (length(max(-low, high)) + length(halfSize)) / max(length(way) - fanning, 1e-6));
    vec2 margin = halfSize + fanning * farthest;
    bool isMet = meetsBox(way, end, low - margin, high + margin) || spreadAt(box[1].z) < NEAREST_SPREAD;
    casters |= bitOf(i, isMet);
  }
  return casters;
}

// The same seen from above, for a strip of the light volume. Its shadows are as soft as a cell.
uvec3 castersBeside(vec3 middle, float halfWidth, float cell) {
  vec2 way = light_kind == KIND_DISTANT ? -light_aim.xz * SUN_DISTANCE : light_position.xz - middle.xz;
  vec2 margin = vec2(halfWidth + (light_kind == KIND_LINE ? abs(light_aim.x) : 0.0), 0.0) + 2.0 * cell;
  uvec3 casters = uvec3(0u);
  for (int i = 0; i < int(light_capsules + light_blocks); i++) {
    mat2x3 box = boxOfCaster(i);
    // A way that rises has soon passed over a caster.
    float end = light_kind == KIND_DISTANT && light_aim.y < 0.0 ? min((box[1].y + 2.0 * cell - middle.y) / (-light_aim.y * SUN_DISTANCE), 1.0) : 1.0;
    casters |= bitOf(i, meetsBox(way, end, box[0].xz - middle.xz - margin, box[1].xz - middle.xz + margin));
  }
  return casters;
}
#endif
