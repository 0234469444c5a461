// Reads the light at a pixel of the picture.
#include "air.glsl"
#include "srgb-target.glsl"
#include "surfaces.glsl"
#include "volume.glsl"

uniform sampler2D u_irradiance;  // alpha is the share of the sky's beam that gets past the casters
uniform sampler2D u_direction;
uniform sampler2D u_glow;

struct Lit {
  vec3 light;      // lux on the surface, were it smooth. In the painted look it is below 0 in the sun's shadow
  vec3 direction;  // the mean way to the lights; shorter the more they disagree
  vec3 glow;       // of the air between the surface and the eye
};

Lit litFromCell(Cell cell, vec3 normal, float roundness) {
  vec3 lamps = cell.lamps * facing(dot(normal, cell.direction), roundness);
#ifdef PAINTED
  return Lit(lamps + paintedShade(vec3(cell.beam), 1.0, 1.0), cell.direction, vec3(0.0));
#else
  vec3 beam = u_beamLight * cell.beam;
  float lampLux = luminance(cell.lamps);
  float beamLux = luminance(beam);
  return Lit(
    lamps + beam * facing(dot(normal, u_beamDirection), roundness),
    (cell.direction * lampLux + u_beamDirection * beamLux) / max(lampLux + beamLux, 1e-5),
    vec3(0.0));
#endif
}

// The light buffer knows the smooth surface only. This puts a normal map's relief back at full resolution.
vec3 diffuseLight(Lit lit, vec3 smoothNormal, vec3 normal, float roundness) {
  if (isLampless() && lit.light == vec3(0.0)) return skyLightOn(normal);
  float fill = 0.03 + 0.2 * (1.0 - length(lit.direction)) + 0.1 * roundness;
  float onRelief = facing(dot(normal, lit.direction), IS_PAINTED ? roundness : 0.3 * roundness) + fill;
  float onSmooth = facing(dot(smoothNormal, lit.direction), roundness) + fill;
  return lit.light * onRelief / onSmooth + skyLightOn(normal);
}

#ifndef VERTEX
vec3 glowAtPixel() {
  if (isLampless()) return vec3(0.0);
  vec2 uv = (amongLightTexels(picturePixel()) + 0.5) * u_lightTexels.zw;
  return HAS_FLOATS * min(textureLod(u_glow, uv, 0.0).rgb, BRIGHTEST);
}

// Where one filtered fetch blends those of the four nearest texels that lie on the same surface as this pixel, so that
// light never crosses an edge. Returns false if there is none, as on a wire or behind glass.
bool findInBuffer(vec4 surface, out vec2 uv, out vec4 glow) {
  vec2 at = amongLightTexels(picturePixel());
  uv = (at + 0.5) * u_lightTexels.zw;
  glow = textureLod(u_glow, uv, 0.0);
  if (isOwnKey(glow.a, keyOfSurface(surface))) return true;
  ivec2 first = ivec2(at);
  vec4 same = texelsOn(surface, first, 1);
  uv = (vec2(first) + partOnSurface(at - vec2(first), same) + 0.5) * u_lightTexels.zw;
  glow = textureLod(u_glow, uv, 0.0);
  return same != vec4(0.0);
}

// Where it returns false, the glow is still the best guess.
bool litFromBuffer(vec4 surface, out Lit lit) {
  lit = Lit(vec3(0.0), vec3(0.0), vec3(0.0));
  if (HAS_FLOATS == 0.0 || isLampless()) return isLampless();
  vec2 uv;
  vec4 glow;
  bool isFound = findInBuffer(surface, uv, glow);
  vec4 sum = textureLod(u_direction, uv, 0.0);
  lit = Lit(min(textureLod(u_irradiance, uv, 0.0).rgb, BRIGHTEST), clamp(sum.xyz / max(sum.w, 1e-5), -1.0, 1.0), min(glow.rgb, BRIGHTEST));
  return isFound;
}

Lit litAt(vec4 surface, vec3 world, vec3 normal, float roundness) {
  Lit lit;
  standAt(world);
  if (litFromBuffer(surface, lit)) return lit;
  Lit coarse = litFromCell(sampleVolume(world), normal, roundness);
  coarse.glow = lit.glow;
  return coarse;
}
#endif
