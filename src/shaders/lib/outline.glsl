// The shadow of a sprite's own outline. Each is a card that stands upright, with its picture in an atlas.
#include "../records/caster.glsl"
#include "light.glsl"

uniform sampler2D u_outlines;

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
  return textureLod(u_outlines, (card_origin + at * card_density) / vec2(textureSize(u_outlines, 0)), log2(texels)).a;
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
// A round thing is as wide from any side, so its card turns toward a light that is farther round than this, in radians.
// Until then it stands as it is drawn, and its shadow begins at its feet.
const float STEEPEST_LIGHT = 0.87;

// `side` is 1 for a light before the card, and -1 for one behind it.
float stoppedFromSide(vec3 from, vec3 way, vec3 toLight, float side, float sharpest) {
  float angle = atan(toLight.x, side * toLight.z + 1e-9);
  angle = card_turn * smoothstep(0.0, 0.4, length(toLight.xz)) * (angle - clamp(angle, -STEEPEST_LIGHT, STEEPEST_LIGHT));
  vec2 facing = vec2(sin(angle), side * cos(angle));
  // Under a steep light it leans away, so that its shadow is never shorter than the thing is deep.
  float run = max(dot(toLight.xz, facing), 0.0) / max(toLight.y, 1e-3);
  vec3 normal = vec3(facing.x, length(vec2(run, card_depth)) - run, facing.y);
  float along = -dot(from, normal) / (dot(way, normal) + 1e-9);
  if (along <= 0.0 || along >= 1.0) return 0.0;
  vec3 met = from + way * along;
  return stoppedAt(vec2(side * (met.x * facing.y - met.z * facing.x), met.y), 2.0 * max(shadowRadius() * along, sharpest));
}

// As a light passes from before it to behind it, the one shadow fades into the other.
float stoppedByCard(vec3 from, vec3 way, float sharpest) {
  vec3 toLight = normalize(from + way);
  float stopped = 0.0;
  for (float side = -1.0; side <= 1.0; side += 2.0) {
    float weight = smoothstep(-0.12, 0.0, side * toLight.z);
    if (weight > 0.0) stopped = max(stopped, weight * stoppedFromSide(from, way, toLight, side, sharpest));
  }
  // Blur would wash out legs and twigs.
  return stopped * (2.0 - stopped);
}
#endif
