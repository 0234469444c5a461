// What stands between a point and a light. These functions have twins in physics/shadow.ts.
#include "../records/caster.glsl"
#include "cloud-shadow.glsl"
#include "light.glsl"
#include "outline.glsl"

// A bit for each of the light's casters that is worth testing here.
uvec3 nearCasters;

// Of a power of two, from its exponent as a float.
int placeOfBit(uint bit) {
  return (floatBitsToInt(float(bit)) >> 23) - 127;
}

// Takes the lowest bit out of a set, and returns whether there was one. `first` counts the bits of the words that are used up.
bool takeCaster(inout uvec3 casters, inout int first, out int index) {
  while (casters.x == 0u) {
    if ((casters.y | casters.z) == 0u) return false;
    casters = uvec3(casters.yz, 0u);
    first += 32;
  }
  uint rest = casters.x & (casters.x - 1u);
  index = first + placeOfBit(casters.x ^ rest);
  casters.x = rest;
  return true;
}

#define EACH_CASTER(i) uvec3 left = nearCasters; for (int first = 0, i = 0; takeCaster(left, first, i);)

float capsuleDistance(vec3 from, vec2 axis, float radius) {
  return length(from - vec3(axis * clamp(dot(from.xy, axis) / (dot(axis, axis) + 1e-9), 0.0, 1.0), 0.0)) - radius;
}

float capsuleVisibility(vec3 from, vec2 axis, float radius, vec3 way, float sharpest) {
  float wayWay = dot(way, way) + 1e-9;
  float axisAxis = dot(axis, axis) + 1e-9;
  float wayAxis = dot(way.xy, axis);
  float wayFrom = dot(way, from);
  float axisFrom = dot(axis, from.xy);
  float skew = max(wayWay * axisAxis - wayAxis * wayAxis, 1e-9);
  float guess = clamp((wayAxis * axisFrom - wayFrom * axisAxis) / skew, 0.0, 1.0);
  float onAxis = clamp((wayAxis * guess + axisFrom) / axisAxis, 0.0, 1.0);
  float onWay = clamp((wayAxis * onAxis - wayFrom) / wayWay, 0.0, 1.0);
  float gap = length(from + way * onWay - vec3(axis * onAxis, 0.0));
  float penumbra = max(shadowRadius() * onWay, sharpest);
  vec2 inPenumbras = vec2(radius, gap) / penumbra;
  return 1.0 - min(1.0, inPenumbras.x) * (1.0 - smoothstep(-1.0, 1.0, inPenumbras.y - inPenumbras.x));
}

// An edge's texel holds a corner and a normal.
ivec2 edgesOf(vec2 shape) {
  return ivec2(int(shape.y) >> 5, int(shape.y) & 31);
}

float blockDistance(vec3 from, vec2 shape) {
  ivec2 edges = edgesOf(shape);
  float farthest = abs(from.z) - shape.x;
  for (int i = 0; i < edges.y; i++) {
    vec4 edge = texel(u_casters, edges.x + i);
    farthest = max(farthest, dot(from.xy - edge.xy, edge.zw));
  }
  return farthest;
}

// A face's normal, and how far out along it the face lies. The front and the back are -2 and -1.
vec4 faceOf(vec2 shape, int index) {
  if (index < 0) return vec4(0.0, 0.0, index == -2 ? 1.0 : -1.0, shape.x);
  vec4 edge = texel(u_casters, edgesOf(shape).x + index);
  return vec4(edge.zw, 0.0, dot(edge.xy, edge.zw));
}

// Whether a way meets a block that is grown by its penumbra, and whether one that is shrunk by it.
bvec2 meetsBlock(vec3 from, vec2 shape, vec3 way, vec2 perWidth) {
  vec2 enters = vec2(0.0);
  vec2 leaves = vec2(1.0);
  for (int i = -2; i < edgesOf(shape).y && enters.x <= leaves.x; i++) {
    vec4 face = faceOf(shape, i);
    vec2 outside = (dot(from, face.xyz) - face.w + vec2(0.0, dot(way, face.xyz))) * perWidth;
    float rise = outside.y - outside.x;
    vec2 crosses = (vec2(1.0, -1.0) - outside.x) / (rise == 0.0 ? 1e-9 : rise);
    if (rise < 0.0) enters = max(enters, crosses);
    else leaves = min(leaves, crosses);
  }
  return lessThanEqual(enters, leaves);
}

float blockVisibility(vec3 from, vec2 shape, vec3 way, float sharpest) {
  int count = edgesOf(shape).y;
  vec2 perWidth = 1.0 / vec2(sharpest, sharpest + shadowRadius());
  // Only in the penumbra must every pair of faces be tried.
  bvec2 meets = meetsBlock(from, shape, way, perWidth);
  if (!meets.x || meets.y) return float(!meets.x);
  float gap = -1.0;
  for (int i = -2; i < count && gap < 1.0; i++) {
    vec4 entry = faceOf(shape, i);
    vec2 falling = (dot(from, entry.xyz) - entry.w + vec2(0.0, dot(way, entry.xyz))) * perWidth;
    gap = max(gap, min(falling.x, falling.y));
    if (falling.x <= falling.y) continue;
    for (int j = -2; j < count; j++) {
      vec4 exit = faceOf(shape, j);
      vec2 rising = (dot(from, exit.xyz) - exit.w + vec2(0.0, dot(way, exit.xyz))) * perWidth;
      if (rising.y <= rising.x) continue;
      float share = (falling.x - falling.y) / (falling.x - falling.y + rising.y - rising.x);
      gap = max(gap, mix(falling.x, rising.x, share) / max(length(mix(entry.xyz, exit.xyz, share)), FLATTEST_EDGE));
    }
  }
  return smoothstep(-1.0, 1.0, gap);
}

// A cell of the light volume belongs to whichever caster it is in or beside.
const float ANY_OWNER = -1.0;

// A sprite is not shaded by its own casters or its children's; `owner` is its tag, or 0.
float unshadowedShare(vec3 world, vec3 way, float owner, float sharpest) {
  float share = 1.0;
  vec2 across = vec2(way.z, -way.x) * inversesqrt(dot(way.xz, way.xz) + 1e-9);
  float margin = shadowRadius() + sharpest;
  float halfWay = 0.5 * length(way.xz);
  EACH_CASTER(i) {
    loadCasterRecord(u_casters, int(light_firstCaster), i);
    vec3 from = world - caster_position;
    // Seen from above, most ways pass well clear of most casters.
    vec2 off = mat2(across.x, -across.y, across.y, across.x) * from.xz;
    if (max(abs(off.x), abs(off.y + halfWay) - halfWay) > caster_reach + margin) continue;
    loadCasterRest(u_casters, int(light_firstCaster), i);
    if (owner == caster_tag || owner == caster_ownerTag) continue;
#ifdef OUTLINES
    if (caster_tag == NO_SHADOW) continue;
    if (isOutline(i)) {
      loadCardRecord(u_casters, int(caster_shape.x), 0);
      float apart = owner == ANY_OWNER ? smoothstep(1.0, 3.0, length(vec2(offCard(from.xy), from.z)) / sharpest) : 1.0;
      share *= 1.0 - apart * stoppedByCard(from, way, sharpest);
      continue;
    }
#endif
    bool isCapsule = !HAS_BLOCKS || i < int(light_capsules);
    float radius = caster_reach - abs(caster_shape.x);
    float seen = isCapsule ? capsuleVisibility(from, caster_shape, radius, way, sharpest) : blockVisibility(from, caster_shape, way, sharpest);
    if (owner == ANY_OWNER && seen < 1.0) {
      float outside = isCapsule ? capsuleDistance(from, caster_shape, radius) : blockDistance(from, caster_shape);
      seen = mix(1.0, seen, smoothstep(0.5 * sharpest, 1.5 * sharpest, outside));
    }
    share *= seen;
  }
  return share;
}
