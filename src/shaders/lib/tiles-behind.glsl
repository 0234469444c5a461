// What the passes of water in a level share: the picture behind them, the art's grid, the light, and rain's rings.
#include "lit.glsl"
#include "material.glsl"
#include "tone.glsl"

uniform sampler2D u_behind;  // the picture so far
uniform sampler2D u_srgb;    // the painted look has that already
uniform vec4 u_window;
uniform vec4 u_finePixels;

varying vec3 v_world;

#ifndef VERTEX
// In metres.
const float THINNEST_RIM = 0.025;
const float RING_SPACING = 0.5;

vec3 pictureAt(vec2 uv) {
  if (!IS_PAINTED) return textureLod(u_behind, uv, 0.0).rgb;
  return premultipliedLinear(textureLod(u_srgb, u_finePixels.x > 0.0 ? (uv - u_window.xy) / u_window.zw : uv, 0.0)).rgb / HEADROOM;
}

float pixelMeters() {
  return u_frame.w * spreadAt(v_world.z);
}

// 1 up to an edge and 0 past it. Pixel art has no steps between.
float upTo(float edge, float at) {
  return isOnGrid() ? step(at, edge) : clamp((edge - at) / pixelMeters() + 0.5, 0.0, 1.0);
}

// Along the level, so that patterns stay with it.
float levelX() {
  return v_world.x + u_phase.x;
}

vec3 asSeen(vec3 color, Lit lit) {
  return min(throughAir(color, v_world, eyeFrom(v_world, towardEye(frameFromWorld(v_world)))) + lit.glow, BRIGHTEST);
}

// On what faces up and out, so far above this pixel.
Lit litAbove(float meters) {
  Lit lit = litFromCell(sampleVolume(v_world + vec3(0.0, meters, 0.1)), vec3(0.0, 0.7, 0.7), 0.8);
  lit.glow = glowAtPixel();
  return lit;
}

// The colour of a glint on water there.
vec3 sheenIn(Lit lit) {
  return asSeen(underLight(WATER_TINT, 0.8 * lightHere(u_openLight) + 0.6 * u_leastSky * s_place.a + 1.6 * max(lit.light, 0.0)), lit);
}

// Rings that spread from where drops fell, flattened as if seen from a little above, in a band that is `depth` high.
float rings(float below, float depth, float rain) {
  float column = floor(levelX() / RING_SPACING);
  float sum = 0.0;
  for (float near = -1.0; near <= 1.0; near++) {
    float time = u_phase.y * 1.5 + hash(uvec2(column + near + 4096.0, 3)).x;
    vec4 chance = hash(uvec2(column + near + 4096.0, int(time) + 9));
    vec2 off = vec2(levelX() - (column + near + chance.x) * RING_SPACING, 4.0 * (below - depth * (0.35 + 0.3 * chance.y)));
    float gap = abs(length(off) - 0.45 * sqrt(fract(time))) / length(normalize(off + 1e-5) * vec2(1.0, 4.0));
    sum += step(chance.z, 0.8 * rain) * upTo(0.5 * max(pixelMeters(), 0.012), gap) * (1.0 - fract(time));
  }
  return min(sum, 1.0);
}
#endif
