// A puddle or a pond: its bed seen along the refracted way, the glow of deep water, and the mirror over both.
#include "lib/ground.glsl"
#include "lib/spray.glsl"
#include "lib/water-look.glsl"
#include "lib/water.glsl"

#ifndef VERTEX
out vec4 o_color;

const vec3 UP = vec3(0.0, 1.0, 0.0);
const vec3 RAISED_BED = vec3(0.16);

// Light from the sky goes down about this steeply once it is refracted.
const float LIGHT_COSINE = 0.85;

// As an artist outlines a puddle: dark where the far bank hangs over it, and a pale line where the near one catches the sky.
vec3 withShore(vec3 color, float insetPixels, float isFarShore) {
  return mix(mix(1.25 * color + 0.25 * u_leastSky, 0.45 * color, isFarShore), color, smoothstep(0.8, 2.0, insetPixels));
}

void main() {
  vec3 world = waterPoint();
  vec3 toEye = towardEye(v_frame);
  float metersPerPixel = abs(dFdy(world.z));
  float inset = waterInset(world.xz - water_center);
  float isFarShore = step(dFdy(inset), 0.0);
  vec4 surface = HAS_FLOATS > 0.0
    ? texelFetch(u_surfaces, ivec2(gl_FragCoord.xy), 0)
    : vec4(waterGloss(world, inset, metersPerPixel), 1.0);
  if (!isFloor(surface)) surface = vec4(0.0, 0.0, 0.01, 1.0);

  float depth = water_depth * clamp(inset / water_bank, 0.0, 1.0);
  vec3 down = refract(-toEye, normalOfSlope(surface.rg), 1.0 / WATER_INDEX);
  float way = depth / max(-down.y, 0.3);
  vec3 onBed = world + vec3(down.x, 0.0, down.z) * min(way, 2.0);
  Ground ground = groundAt(onBed);
  vec3 bed = gritty(mix(RAISED_BED, ground.albedo * ground.alpha, water_liesOnGround), onBed);
  if (inset <= 0.0) discard;  // only now, since the bed's mipmap needs the neighbouring pixels

  vec3 passed = exp(-min(water_extinction * (way + depth / LIGHT_COSINE), 80.0));
  Lit lit = litAt(surface, world, UP, 0.0);
  vec3 color = underLight(mix(water_deepAlbedo, wetAlbedo(bed) * (1.0 - PUDDLE_MURK), passed), lit.light + lightHere(u_openLight));
  color = withMirror(color, v_frame, surface.rg, surface.b, toEye, 1.0) + crestLight(surface.rg, lit);
  if (IS_PAINTED) color = withShore(color, inset / metersPerPixel, isFarShore);
  if (HAS_ICE) {
    float whiteness = water_ice * iceWhitenessAt(world.xz - water_center, inset, metersPerPixel);
    color = mix(color, SNOW_ALBEDO * (lit.light + lightHere(u_openLight)), whiteness);
  }
  color = throughSpray(color, world, 0.0, toEye, lit.light + lightHere(u_openLight), water_rain);
  color = min(throughAir(color, world, eyeFrom(world, toEye)) + lit.glow, BRIGHTEST);
  // Where no ground is drawn, its bed is the game's own background.
  float alpha = 1.0 - 0.5 * (1.0 - PUDDLE_MURK) * luminance(passed) * water_liesOnGround * (1.0 - ground.alpha);
  o_color = vec4(color, alpha) * (HAS_FLOATS > 0.0 && surface.a == 1.0 ? 1.0 : waterCover(inset, metersPerPixel));
}
#endif
