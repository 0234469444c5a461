// The shadow of a sprite's own outline. Each is a card that stands upright, with its picture in an atlas.
#include "../records/caster.glsl"
#include "light.glsl"

// The cards of outlines. Then each light's casters, and for its blocks and outlines their edges and planes.
uniform sampler2D u_casters;
uniform sampler2D u_outlines;
uniform float u_perOutlineTexel;

// Of the light's caster that is loaded. Capsules come first.
bool isOutline(int index) {
  return index >= int(light_capsules) && caster_shape.y < 0.0;
}

// How far a point lies outside the card that is loaded, in metres.
float offCard(vec2 at) {
  return length(max(max(card_box.xy - at, at - card_box.zw), 0.0));
}

// The share of light that the card stops, over a square so many metres wide.
float stoppedAt(vec2 at, float width) {
  float texels = clamp(width * card_density, 1.0, OUTLINE_MARGIN);
  if (offCard(at) * card_density > texels) return 0.0;
  return textureLod(u_outlines, (card_origin + at * card_density) * u_perOutlineTexel, log2(texels)).r;
}

#ifdef FROM_THE_SIDE
// In metres: a card shades what lies this near in depth, and no lamp that is this near to it, which it may be carrying.
const float CARD_DEPTH = 3.0;
const float CARRIED = 0.4;
// A larger card is scenery, and carries nothing.
const float LARGEST_CARRIER = 4.0;
const float MOST_CARD_STEPS = 64.0;

// Light travels in the plane of the level, as it does among tiles, so it is followed across the card.
float stoppedByCard(vec3 from, vec3 way, float sharpest) {
#ifdef VOLUME
  return 0.0;  // every slice would repeat the walk, to shade a few drops
#else
  vec2 size = card_box.zw - card_box.xy;
  vec2 perStep = 1.0 / (way.xy + 1e-9);
  vec2 low = (card_box.xy - 0.1 - from.xy) * perStep;
  vec2 high = (card_box.zw + 0.1 - from.xy) * perStep;
  float enters = max(max(min(low.x, high.x), min(low.y, high.y)), 0.0);
  float leaves = min(min(max(low.x, high.x), max(low.y, high.y)), 1.0);
  if (enters >= leaves) return 0.0;
  float chord = (leaves - enters) * length(way.xy);
  float width = max(max(2.0 * max(shadowRadius() * enters, sharpest), chord / MOST_CARD_STEPS), 1.0 / card_density);
  // Counted from the light's side, so that the steps stay where they are along a ray.
  float stride = width / length(way.xy);
  float stopped = 0.0;
  float through = 0.0;
  for (float i = 0.5; i < MOST_CARD_STEPS && leaves - i * stride > enters; i++) {
    float here = stoppedAt(from.xy + way.xy * (leaves - i * stride), width);
    stopped = max(stopped, here);
    through += here;
  }
  stopped = max(stopped, min(0.5 * through, 1.0));
  // The sun passes tiles in most games, so its shadow would run on through the ground.
  float strength = light_kind == KIND_DISTANT
    ? 1.0 - smoothstep(0.0, 1.5 * size.y, enters * length(way.xy))
    : max(smoothstep(0.0, CARRIED, offCard(from.xy + way.xy)), step(LARGEST_CARRIER, max(size.x, size.y)));
  return stopped * strength * (1.0 - smoothstep(CARD_DEPTH, 2.0 * CARD_DEPTH, abs(from.z)));
#endif
}
#else
// The card's plane is turned and tilted for each light, by systems/draw/outlines/stance.ts.
float stoppedByCard(vec3 from, vec3 way, float sharpest) {
  vec4 plane = texel(u_casters, -int(caster_shape.y));
  float along = -dot(from, plane.xyz) / (dot(way, plane.xyz) + 1e-9);
  if (along <= 0.0 || along >= 1.0) return 0.0;
  vec3 met = from + way * along;
  float stopped = abs(plane.w) * stoppedAt(vec2(sign(plane.w) * (met.x * plane.z - met.z * plane.x), met.y), 2.0 * max(shadowRadius() * along, sharpest));
  // From above, a lamp that it carries would light only the ground before it.
  if (IS_TOP) stopped *= smoothstep(0.55, 0.9, length(from.xz + way.xz));
  // Blur would wash out legs and twigs.
  return stopped * (2.0 - stopped);
}
#endif
