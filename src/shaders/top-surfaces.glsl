// The relief of a top view as surfaces, with the slope of its water. The variant INDOORS puts rooms before all rain.
#include "lib/air.glsl"
#include "lib/hollows.glsl"
#include "lib/ripples.glsl"
#include "lib/screen.glsl"
#include "lib/top-relief.glsl"

uniform sampler2D u_marks;
uniform sampler2D u_roofs;
uniform vec2 u_ponds;  // how far they are frozen, and the wind's speed

#ifndef VERTEX
out vec4 o_surface;

// Even in still air a pond is never a perfect mirror.
vec2 swellAt(vec2 place) {
  vec2 bend = valueNoise(place * 0.5 + 0.125 * u_phase.y).xy;
  vec2 waves = valueNoise(place * vec2(1.0, 3.5) + 2.0 * bend + vec2(0.25, 0.5) * u_phase.y).zw - 0.5;
  return waves * vec2(1.6, 1.0) * (0.08 + 0.012 * min(u_ponds.y, 12.0));
}

// A tile of a pond's edge has its bank painted on it, in warm or green colours.
float waterOnPond(vec4 art) {
  return smoothstep(-0.02, 0.04, art.b - art.r) * (1.0 - smoothstep(0.1, 0.18, art.g - art.b));
}

// In units of `groundLie`.
const float SHALLOWS = 0.03;
const float VERGE_RISE = 0.7;

// The share of grass round a place. The ground rises toward it, so a puddle rounds off before a path's straight edge,
// and keeps off a flower or a stone in a lawn.
float vergeAt(vec2 frame) {
  float sum = 0.0;
  for (float i = 0.0; i < 8.0; i++) sum += greenOf(artAt(frame + (0.2 + 0.09 * i) * vec2(sin(2.4 * i), cos(2.4 * i))));
  return sum / 8.0;
}

float waterAt(Relief relief) {
  if (relief.pond <= 0.0 && relief.pooled == 0.0) return 0.0;
  vec4 art = artAt(relief.frame);
  if (relief.pond > 0.0) return waterOnPond(art);
  float depth = lieBelow(relief.pooled) - groundLie(relief.place);
  if (depth <= 0.0) return 0.0;
  float verge = vergeAt(relief.frame);
  depth -= VERGE_RISE * verge * verge;
  // Black is the void beyond a map, and deep blue is a sea that nobody has marked. Neither is ground.
  float isGround = smoothstep(0.04, 0.1, max(art.r, max(art.g, art.b))) * (1.0 - smoothstep(0.2, 0.3, art.b - art.r));
  return smoothstep(0.0, SHALLOWS, depth) * isGround * (1.0 - greenOf(art)) * (1.0 - relief.snow);
}

vec4 glossOf(Relief relief) {
  float water = waterAt(relief);
  vec2 slope = vec2(0.0);
  if (water > 0.0) {
    slope = 1.3 * ringSlope(relief.world.xz, sqrt(u_veil.w) * step(1e-3, relief.gloss + relief.pond), 0.0) + texelFetch(u_marks, ivec2(gl_FragCoord.xy), 0).rg;
    if (relief.pond > 0.0) slope = (slope + swellAt(relief.place)) * (1.0 - u_ponds.x);
  }
  return vec4(slope, 0.1, NATURAL_COVER * water);
}

void main() {
  Relief relief = reliefHere();
#ifdef INDOORS
  float roof = PLAN_METERS * onPlan(u_roofs, relief.world.xz + vec2(0.0, relief.isFront ? 0.1 : 0.0)).g;
  if (relief.world.y < 0.0 || roof <= relief.world.y + 0.05) discard;
  gl_FragDepth = 0.0;
#else
  o_surface = relief.isFront ? surfaceOfFront(relief) : glossOf(relief);
  // A little back, so that what lies on it or stands against it shows.
  gl_FragDepth = 0.5 + 0.5 * depthAt(relief.world.z - 0.03);
#endif
}
#endif
