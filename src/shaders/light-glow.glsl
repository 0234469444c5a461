// The lights' glow in the air before each surface. It varies slowly, so the variant COARSE sums it at half the light buffer's
// size. The plain one spreads that along each surface, and sums it anew only where none lies near, as on a post.
#define FOG_BY_VARIANT
#include "lib/light-tiles.glsl"
#include "lib/screen.glsl"
#include "lib/shafts.glsl"

uniform sampler2D u_coarseGlow;
uniform vec4 u_coarseTexels;  // like u_pixels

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

vec3 glowOfLights(ivec2 at, Spot spot) {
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
  ivec2 at = 2 * ivec2(gl_FragCoord.xy);
  Spot spot = spotAt(at);
  o_glow = vec4(glowOfLights(at, spot), keyOfSurface(spot.surface));
}
#else
// The glow changes by less than this share from one coarse texel to the next, except close to a lamp or a shaft's edge.
const float GENTLE_CHANGE = 0.08;

vec4 coarseAt(vec2 at) {
  return textureLod(u_coarseGlow, (at + 0.5) * u_coarseTexels.zw, 0.0);
}

// A twig may lie between the four nearest texels. Where the glow is gentle, the mean of its texels in the ring round them serves.
bool findFartherOff(vec2 first, float key, out vec3 glow) {
  vec4 sum = vec4(0.0);
  vec2 range = vec2(BRIGHTEST, 0.0);  // of the four nearest
  for (int i = 0; i < 16; i++) {
    vec2 off = vec2(i & 3, i >> 2) - 1.0;
    vec4 other = coarseAt(first + off);
    if (isOwnKey(other.a, key)) sum += vec4(other.rgb, 1.0);
    if (off == clamp(off, 0.0, 1.0)) range = vec2(min(range.x, luminance(other.rgb)), max(range.y, luminance(other.rgb)));
  }
  glow = sum.rgb / max(sum.a, 1.0);
  return sum.a > 0.0 && range.y - range.x <= GENTLE_CHANGE * range.y;
}

void main() {
  ivec2 own = ivec2(gl_FragCoord.xy);
  vec4 surface = texelFetch(u_surfaces, pixelOfLightTexel(own), 0);
  float key = keyOfSurface(surface);
  vec2 at = 0.5 * vec2(own);
  vec4 glow = coarseAt(at);
  if (!isOwnKey(glow.a, key)) {
    vec4 same = texelsOn(surface, own & ~1, 2);
    glow = coarseAt(floor(at) + partOnSurface(at - floor(at), same));
    if (same == vec4(0.0) && !findFartherOff(floor(at), key, glow.rgb)) glow.rgb = glowOfLights(own, spotAt(own));
  }
  o_glow = vec4(min(glow.rgb, BRIGHTEST), key);
}
#endif
#endif
