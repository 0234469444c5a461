// A floor: its own colour under the light, and the world mirrored in its film and puddles by Fresnel's law.
#include "lib/floor-gloss.glsl"
#include "lib/spray.glsl"
#include "lib/water-look.glsl"

#ifndef VERTEX
out vec4 o_color;

void main() {
  vec3 world = floorPoint();
  vec3 toEye = towardEye(v_frame);
  Ground ground = floorPicture(world);
  vec3 dry = gritty(ground.albedo, world);
  vec4 grit = HAS_SNOW ? gritAt(world, 56.0) : vec4(0.0);
  Wet wet = wetAt(world);
  vec4 surface = HAS_FLOATS > 0.0 ? texelFetch(u_surfaces, ivec2(gl_FragCoord.xy), 0) : floorGloss(world, ground.slope, wet);
  if (surface.a == 1.0) discard;  // a water covers it
  vec2 slope = floorSlope(world);
  if (!isFloor(surface)) surface = vec4(slope, ROUGHEST_MIRROR, 0.0);  // the row where a sprite's foot meets it, or a faint part
  float water = surface.a;

  vec3 up = normalOfSlope(slope);
  Lit lit = litAt(surface, world, up, 0.0);
  float shine = 1.0 - smoothstep(0.05, 0.3, surface.b);
  float darkening = max(wet.darkening, shine * min(1.0, 30.0 * wet.pooled));
  vec3 albedo = mix(dry, wetAlbedo(dry), darkening) * (1.0 - PUDDLE_MURK * water);
  vec2 relief = ground.slope * (1.0 - 0.6 * water);
  if (HAS_SNOW && wet.snow > 0.0) {
    float snow = snowAt(world, ground.slope, wet.snow);
    vec2 lumps = snowSlope(world) + 0.3 * grit.xy;
    // Rime whitens the grain all over, and goes first where the sun is on it.
    float sunlit = HAS_BEAM && !IS_PAINTED ? smoothstep(0.1, 0.6, luminance(lit.light) / luminance(u_diffuse + 1e-6)) * u_daylight : 0.0;
    float rime = min(wet.snow / RIME_COVER, 1.0) * (1.0 - 0.85 * sunlit);
    snow *= smoothstep(RIME_COVER, RIME_COVER + 0.15, wet.snow);
    albedo = mix(albedo, SNOW_ALBEDO, rime * clamp(0.3 + 0.9 * grit.z + 0.5 * length(ground.slope), 0.0, 0.7));
    // The side of a lump that faces the eye sees less of the sky, and that is all the shape it has on a grey day.
    albedo = mix(albedo, SNOW_ALBEDO * (0.9 + 0.55 * lumps.y), snow);
    relief = mix(relief, lumps, snow);
  }
#ifdef SNOW
  // Trodden snow is packed and shaded by its own walls, and a slope that faces the eye sees less of the sky.
  albedo *= mix(vec3(1.0), vec3(0.56, 0.62, 0.76), snowMapAt(world.xz).g) * (1.0 + 0.4 * clamp(slope.y, -0.6, 0.2));
#endif
  vec3 color = underLight(albedo, diffuseLight(lit, up, normalOfSlope(slope + relief), 0.0));
  color = withMirror(color, v_frame, surface.rg - slope, surface.b, toEye, water) + water * crestLight(surface.rg - slope, lit);
  if (HAS_SNOW) color = mix(color, 1.05 * (lit.light + lightHere(u_openLight)), wet.snow * wet.snow * blowingSnowAt(world));
  color = throughSpray(color, world, 0.0, toEye, lit.light + lightHere(u_openLight), wet.rain);
  o_color = vec4(min(throughAir(color, world, eyeFrom(world, toEye)) + lit.glow, BRIGHTEST), 1.0) * ground.alpha;
}
#endif
