// The lights' glow in the air before each surface. It varies slowly, so the variant COARSE sums it at half the light buffer's
// size. The plain one spreads that along each surface, and sums it anew only where none lies near, as on a post.
#define FOG_BY_VARIANT
#include "lib/light-tiles.glsl"
#include "lib/screen.glsl"
#include "lib/shafts.glsl"

uniform sampler2D u_coarseGlow;

#ifndef VERTEX
out vec4 o_glow;

#hook FOG_GLOW
#ifdef PLACES_DIFFER
#hook TILE_BEAM
#endif

float glowBefore(vec3 world, vec3 toEye) {
  if (light_glow == 0.0) return 0.0;
  vec3 eye = eyeFrom(world, toEye);
  // Taken from z = 0, since the sky is too far off to measure from.
  vec3 from = world.z < light_position.z - light_range ? eye - toEye * ((eye.z - light_position.z + light_range) / toEye.z) : world;
  Fan fan = fanOf(from, toEye, max(dot(eye - from, toEye), 0.0), 0.9 * u_lightStep * u_frame.w * spreadAt(light_position.z));
  float whole = luxBetween(fan, fan.ends);
  if (whole <= 0.0) return 0.0;
  float scattered = whole * light_extinction * passedBy(u_air.x * distance(light_position, eye));
#ifdef FOG_GLOW
  if (HAS_BANKS && !isIndoors(light_position)) scattered = scatteredInBanks(fan, toEye, eye);
#endif
  float shafts = HAS_SHAFTS ? smoothstep(1.0, 2.0, max(scattered / whole, light_extinction) / THINNEST_SHAFT_AIR) : 0.0;
  if (HAS_SHAFTS && shafts > 0.0) {
    loadNearCasters();
    scattered *= mix(1.0, shareOutsideShafts(fan, toEye, whole), shafts);
  }
  return GLOW_SHARE * light_glow * scattered;
}

vec3 glowOfLights(ivec2 at) {
  Spot spot = spotAt(at);
  vec3 toEye = towardEye(spot.frame);
  // One point stands for the whole way to the eye.
  vec3 inLevel = HAS_PLAN ? spot.world + toEye : vec3(spot.frame, 0.0);
  vec3 sum = vec3(0.0);
  enterLevel(inLevel);
  for (beginLights(at); nextLight();) {
    float glow = glowBefore(spot.world, toEye);
#ifdef TILE_BEAM
    if (HAS_LEVEL_LIGHT && isSkyBeam()) glow = beamInCave(inLevel);
#endif
    if (glow > 0.0) sum += light_color * glow * pastLevel(inLevel, lightIndex);
  }
  return min(sum, BRIGHTEST);
}

#ifdef COARSE
void main() {
  o_glow = vec4(glowOfLights(2 * ivec2(gl_FragCoord.xy)), 0.0);
}
#else
void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  vec4 surface = texelFetch(u_surfaces, pixelOfLightTexel(at), 0);
  ivec2 odd = at & 1;
  vec4 same;
  for (int i = 0; i < 4; i++) {
    ivec2 corner = at - odd + 2 * odd * ivec2(i & 1, i >> 1);
    same[i] = float(isSameSurface(surface, texelFetch(u_surfaces, pixelOfLightTexel(corner), 0)));
  }
  vec2 uv = (vec2(at >> 1) + partOnSurface(0.5 * vec2(odd), same) + 0.5) / vec2(textureSize(u_coarseGlow, 0));
  o_glow = vec4(min(textureLod(u_coarseGlow, uv, 0.0).rgb, BRIGHTEST), keyOfSurface(surface));
  if (same == vec4(0.0)) o_glow.rgb = glowOfLights(at);
}
#endif
#endif
