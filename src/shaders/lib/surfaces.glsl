// What the surfaces pass leaves at each pixel. Alpha tells which of three it is:
//   sky     SURFACE_SKY
//   sprite  -1 less its light mask, with z less BASE_Z, roundness and its tag
//   floor   how far standing water covers it (0 to 1), with the slope of its gloss along x and z, and its roughness
#include "frame.glsl"

uniform sampler2D u_surfaces;
uniform sampler2D u_floorPlanes;
uniform sampler2D u_relief;      // as top-faces.glsl leaves it
uniform float u_hasFloorPlanes;  // some floor in sight is not the level ground
uniform float u_lightStep;       // pixels of the picture to one of the light buffer
uniform float u_perLightStep;
uniform vec4 u_lightTexels;      // like u_pixels, of the light buffer

#ifdef OVER_PLAN
// From above, the light buffer's texels are shifted by so many pixels to keep to the ground, or shadows would crawl in a pan.
uniform vec2 u_lightShift;
#define LIGHT_SHIFT u_lightShift
#else
#define LIGHT_SHIFT vec2(0.0)
#endif

bool isFloor(vec4 surface) {
  return surface.a >= 0.0;
}

bool isSprite(vec4 surface) {
  return surface.a < 0.0 && surface.a > SURFACE_SKY;
}

float maskOf(vec4 surface) {
  return -1.0 - surface.a;
}

float zOf(vec4 surface) {
  return surface.r + BASE_Z;
}

// A floor's z, its slope along x and z, and how it squashes what it mirrors.
vec4 floorAt(ivec2 pixel, vec2 frame) {
#ifdef OVER_PLAN
  return vec4(PLAN_METERS * texelFetch(u_relief, pixel, 0).r - frame.y, 0.0, 0.0, 1.0);
#else
  return u_hasFloorPlanes > 0.0 ? texelFetch(u_floorPlanes, pixel, 0) + vec4(BASE_Z, vec3(0.0)) : vec4(zOnPlane(frame, vec3(0.0)), 0.0, 0.0, 1.0);
#endif
}

// The pixel that a texel of the light buffer is worked out for.
ivec2 pixelOfLightTexel(ivec2 lightTexel) {
  return clamp(lightTexel * int(u_lightStep) - ivec2(round(LIGHT_SHIFT)), ivec2(0), ivec2(u_pixels.xy) - 1);
}

// Where a pixel's middle lies among the middles of the light buffer's texels.
vec2 amongLightTexels(vec2 pixel) {
  return (pixel - 0.5 + LIGHT_SHIFT) * u_perLightStep;
}

bool isSameSurface(vec4 a, vec4 b) {
  if (isFloor(a)) return isFloor(b);
  return a.a == b.a && (!isSprite(a) || (abs(a.r - b.r) < 0.03 + 0.01 * abs(a.r) && abs(a.g - b.g) < 0.01));
}

// One number that differs between surfaces that are lit apart.
float keyOfSurface(vec4 surface) {
  return isFloor(surface) ? 3000.0 : isSprite(surface) ? max(surface.r, -1000.0) + 7.3 * surface.g - 2.9 * (surface.a + 2.0) : -5000.0;
}

// Where between four texels one filtered fetch takes only those that are `same`. `part` is where the pixel lies.
vec2 partOnSurface(vec2 part, vec4 same) {
  if (same == vec4(0.0) || same == vec4(1.0)) return part;
  part = clamp(part, 0.02, 0.98);
  vec4 weights = same * vec4(1.0 - part.x, part.x, 1.0 - part.x, part.x) * vec4(1.0 - part.yy, part.yy);
  float lower = weights.x + weights.y;
  float upper = weights.z + weights.w;
  return vec2((lower >= upper ? weights.y : weights.w) / max(lower, upper), float(lower < upper));
}

// Whether a blend of keys is that of one surface, as it is away from edges.
bool isOwnKey(float blend, float key) {
  return abs(blend - key) < 0.01 + 0.002 * abs(key);
}

// Which of four texels of the light buffer, from `first` on and `apart`, lie on a surface.
vec4 texelsOn(vec4 surface, ivec2 first, int apart) {
  ivec4 pixels = ivec4(pixelOfLightTexel(first), pixelOfLightTexel(first + apart));
  vec4 same;
  for (int i = 0; i < 4; i++) same[i] = float(isSameSurface(surface, texelFetch(u_surfaces, ivec2(pixels[2 * (i & 1)], pixels[1 + (i & 2)]), 0)));
  return same;
}

// How much of a face-on light a surface takes. On a round thing it wraps past the edge.
// In the painted look some wraps all the way round, so that a hero who stands in a pool of light is never a silhouette.
float facing(float cosine, float roundness) {
  return max((cosine + roundness) / (1.0 + roundness), IS_PAINTED ? 0.7 * roundness : 0.0);
}

// Painted ground has blades and cobbles, which catch a low lamp far better than a plane would.
float floorRoundness() {
  return IS_PAINTED && HAS_PLAN ? 0.9 : 0.0;
}

// The share of the place round a lamp that no nearer sprite hides. Its own housing is too close to count.
float shareInSight(vec3 lamp) {
  if (HAS_FLOATS == 0.0) return 1.0;
  float seen = 0.0;
  for (int i = 0; i < 6; i++) {
    vec2 clip = clipFromFrame(frameFromWorld(lamp + vec3(0.22 * cos(float(i) * 1.05), 0.22 * sin(float(i) * 1.05), 0.0)));
    vec4 surface = texelFetch(u_surfaces, ivec2(clamp(0.5 + 0.5 * clip, 0.0, 0.9999) * u_pixels.xy), 0);
    seen += isSprite(surface) && zOf(surface) > lamp.z + 0.3 ? 0.0 : 1.0;
  }
  return min(seen / 4.0, 1.0);
}

// What the light buffer is worked out for at one of its texels.
struct Spot {
  vec4 surface;
  vec2 frame;
  vec3 world;
  vec2 slope;  // of a floor
};

Spot spotAt(ivec2 lightTexel) {
  ivec2 pixel = pixelOfLightTexel(lightTexel);
  vec4 surface = texelFetch(u_surfaces, pixel, 0);
  vec2 frame = frameFromClip((vec2(pixel) + 0.5 + round(LIGHT_SHIFT) - LIGHT_SHIFT) * u_pixels.zw * 2.0 - 1.0);
  vec4 plane = isFloor(surface) ? floorAt(pixel, frame) : vec4(isSprite(surface) ? zOf(surface) : -2e4, 0.0, 0.0, 0.0);
  return Spot(surface, frame, worldFromFrame(frame, plane.x), plane.yz);
}
