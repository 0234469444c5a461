// Water on floors and walls: a dark stain that soaks in from the edge, a bright rim, and puddles.
// A puddle is edge on and would show as a line, so it is drawn a little way down the tile's front, as artists do.
#include "lib/tiles-edge.glsl"

#ifdef VERTEX
void main() {
  loadEdgeRecord(u_edges, quadIndex());
  float depth = length(edge_inward);
  emitEdge(edge_inward / max(depth, 1e-6), 0.0, depth);
}
#else
out vec4 o_color;

// In metres.
const float DEEPEST_PUDDLE = 0.42;
// Close up, it is no deeper than so many of the SIDE_ROWS.
const float PUDDLE_ROWS = 8.0;
// A puddle shows this many metres of what stands on it, for each metre down.
const float MIRROR_REACH = 2.6;

bool isWall() {
  return edge_inward.y == 0.0;
}

bool isSlope() {
  vec2 along = edge_ends.zw - edge_ends.xy;
  return !isWall() && abs(along.y) > 0.01 * along.x;
}

// Wetness soaks in by tongues, and on a wall runs down in streaks.
float stain() {
  float reach = length(edge_inward);
  vec4 noise = isWall() ? valueNoise(vec2(levelX() * 8.0, v_world.y)) : valueNoise(vec2(levelX() * 4.0, v_world.y * 1.5));
  float fading = reach < 0.3 ? 1.0 : 1.0 - smoothstep(0.25, 1.0, v_place.y / (reach * mix(0.45, 1.0, noise.r)));
  return isOnGrid() ? ceil(3.0 * fading - 0.3) / 3.0 : fading;
}

// From 0 to 1 along the rim. Beads run down whatever is not level, and on the level the rain twinkles.
float sparkle() {
  vec2 along = edge_ends.zw - edge_ends.xy;
  float time = u_phase.y;
  if (isWall()) return smoothstep(0.55, 0.8, valueNoise(vec2(floor(levelX()), v_world.y * 4.0 + time * 6.0)).g) * edge_rain;
  if (isSlope()) return smoothstep(0.5, 0.75, valueNoise(vec2(levelX() * 4.0 + sign(along.y) * time * 7.0, 3.0)).g) * edge_rain;
  return smoothstep(0.62, 0.85, valueNoise(vec2(levelX() * 6.0, time * 4.0 * step(0.01, edge_rain))).g);
}

vec3 mirrored() {
  float sway = (valueNoise(vec2(v_place.y * 16.0 + levelX(), u_phase.y * 4.0)).b - 0.5) * (0.02 + 0.14 * edge_rain);
  vec3 above = v_world + vec3(sway, v_place.y * (1.0 + MIRROR_REACH), 0.0);
  return pictureAt(0.5 + 0.5 * clipFromWorld(above).xy);
}

// A puddle as bright as the sky would look like a bite out of its tile.
vec3 dimmed(vec3 seen) {
  return seen * 0.9 / (1.0 + 2.2 * HEADROOM * luminance(seen));
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec4 surface = texelFetch(u_surfaces, pixel, 0);
  // Only where the tile has art, and nothing stands before it.
  if (HAS_FLOATS > 0.0 && (!isSprite(surface) || abs(surface.r - edge_z) > 0.02 || surface.g > 0.5)) discard;
  Lit lit = litAbove(v_place.y);
  vec3 behind = pictureAt(gl_FragCoord.xy * u_pixels.zw);
  vec3 light = max(lit.light, 0.0) + lightHere(u_openLight);
  vec3 dry = min(behind / (light + 1e-4), 1.0);
  // Painted art that is dark already would sink into its background.
  float darkening = atPixel(edge_darkening) * stain() * (IS_PAINTED ? smoothstep(0.01, 0.1, peakOf(dry)) : 1.0);
  vec3 kept = mix(vec3(1.0), wetAlbedo(dry + 1e-4) / (dry + 1e-4), darkening);
  vec3 color = behind * kept;
  float cover = 1.0 - min(kept.r, min(kept.g, kept.b));

  vec3 sheen = sheenIn(lit);
  float rimWidth = max(THINNEST_RIM, pixelMeters());
  float rim = upTo(rimWidth, v_place.y) + (isWall() ? 0.0 : 0.25 * upTo(2.0 * rimWidth, v_place.y));
  float shine = min(rim * sqrt(atPixel(edge_gloss)) * (isWall() ? 0.5 : 1.0) * (0.22 + 0.55 * sparkle()), 0.9);
  shine = max(shine, 0.5 * edge_rime * stain() * valueNoise(16.0 * vec2(levelX(), v_world.y)).b * upTo(3.0 * rimWidth, v_place.y));
  if (isSlope()) {
    // The sheet that runs down it swells where a surge passes.
    float sheet = upTo(rimWidth * (1.5 + 2.0 * sparkle()), v_place.y) * min(3.0 * edge_rain, 1.0) * sqrt(atPixel(edge_gloss));
    shine = max(shine, sheet * (0.25 + 0.7 * sparkle()));
  }
  float puddle = atPixel(edge_puddle);
  if (puddle > 0.0) {
    float depth = max(min(min(DEEPEST_PUDDLE, PUDDLE_ROWS * 2.0 * u_frame.y / SIDE_ROWS) * sqrt(min(3.0 * puddle, 1.0)), 0.7 * length(edge_inward)), rimWidth);
    float inside = upTo(depth, v_place.y);
    color = mix(color, mix(dimmed(WATER_TINT * mirrored()) + 0.16 * WATER_TINT * WATER_TINT * sheen, color, 0.12 + 0.25 * v_place.y / depth), inside);
    cover = max(cover, 0.85 * inside);
    shine = mix(shine, max(0.75 * upTo(rimWidth, v_place.y), 0.85 * rings(v_place.y, depth, edge_rain)), inside);
  }
  color = mix(color, max(sheen, color), shine);
  cover = mix(cover, 1.0, shine);
  // What is left uncovered keeps the art's own detail, which may be finer than the picture.
  o_color = vec4(max(color - behind * (1.0 - cover), 0.0), cover);
}
#endif
