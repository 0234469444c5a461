// The lamp and the eye's way lie in one plane. Where a caster cuts that plane, it darkens a range of the fan's angles.
#include "glow.glsl"
#include "shadow.glsl"

// Points are taken toward the way, along it, and out of the plane. Each returns two angles, and how fully it shades.
vec3 capsuleShaft(vec3 a, vec3 b, float radius, float gap) {
  float penumbra = max(0.7 * shadowRadius(), 0.4 * radius);
  float off = a.z * b.z < 0.0 ? 0.0 : min(abs(a.z), abs(b.z));
  if (off > radius + penumbra) return vec3(0.0);
  float rise = abs(b.z - a.z) < 1e-4 ? 1e-4 : b.z - a.z;
  vec2 cuts = clamp((vec2(-1.0, 1.0) * (off + radius) - a.z) / rise, 0.0, 1.0);
  vec2 first = mix(a.xy, b.xy, cuts.x);
  vec2 last = mix(a.xy, b.xy, cuts.y);
  vec2 middle = 0.5 * (first + last);
  if (middle.x <= 0.0) return vec3(0.0);
  vec2 angles = vec2(atan(first.y, first.x), atan(last.y, last.x));
  float widening = radius / length(middle);
  float shade = (1.0 - smoothstep(radius - penumbra, radius + penumbra, off)) * smoothstep(-radius, radius, gap - middle.x);
  return vec3(min(angles.x, angles.y) - widening, max(angles.x, angles.y) + widening, shade);
}

// Widens `found` (two angles, and the least distance toward the way) by where an edge crosses the plane.
void addCrossing(vec3 a, vec3 b, inout vec3 found) {
  if (a.z * b.z >= 0.0) return;
  vec2 at = mix(a.xy, b.xy, a.z / (a.z - b.z));
  float angle = atan(at.y, max(at.x, 1e-4));
  found = vec3(min(found.x, angle), max(found.y, angle), min(found.z, at.x));
}

vec3 blockShaft(vec3 center, vec2 shape, mat3 axes, float gap) {
  ivec2 edges = edgesOf(shape);
  vec3 depth = vec3(0.0, 0.0, shape.x) * axes;
  vec3 found = vec3(9.0, -9.0, 1e9);
  vec2 across = vec2(1e9, -1e9);  // how far the block reaches to either side of the plane
  vec3 last = center + vec3(texel(u_casters, edges.x + edges.y - 1).xy, 0.0) * axes;
  for (int i = 0; i < edges.y; i++) {
    vec3 corner = center + vec3(texel(u_casters, edges.x + i).xy, 0.0) * axes;
    addCrossing(corner - depth, corner + depth, found);
    addCrossing(corner - depth, last - depth, found);
    addCrossing(corner + depth, last + depth, found);
    across = vec2(min(across.x, corner.z - abs(depth.z)), max(across.y, corner.z + abs(depth.z)));
    last = corner;
  }
  float cut = smoothstep(0.0, min(2.0 * shadowRadius() + 0.05, 0.4 * (across.y - across.x)), min(-across.x, across.y));
  return vec3(found.xy, cut * smoothstep(0.0, 0.3, gap - found.z) * smoothstep(-0.2, 0.0, found.z));
}

// The share of `whole`, the fan's sum, that no caster shades.
float shareOutsideShafts(Fan fan, vec3 direction, float whole) {
  float gap = length(fan.nearest) + 1e-5;
  mat3 axes = mat3(fan.nearest / gap, direction, cross(fan.nearest / gap, direction));
  float share = 1.0;
  EACH_CASTER(i) {
    loadCasterRecord(u_casters, int(light_firstCaster), i);
    loadCasterRest(u_casters, int(light_firstCaster), i);
#ifdef OUTLINES
    if (isOutline(i)) continue;
#endif
    vec3 center = (caster_position - light_position) * axes;
    vec3 shaft = !HAS_BLOCKS || i < int(light_capsules)
      ? capsuleShaft(center, center + vec3(caster_shape, 0.0) * axes, caster_reach - abs(caster_shape.x), gap)
      : blockShaft(center, caster_shape, axes, gap);
    if (shaft.z > 0.0) share *= 1.0 - shaft.z * min(luxBetween(fan, clamp(shaft.xy, fan.ends.x, fan.ends.y)) / whole, 1.0);
  }
  return share;
}
