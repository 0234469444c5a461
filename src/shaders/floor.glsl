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
#ifdef SNOW_ON_FLOOR
  if (HAS_SNOW && wet.snow > 0.0) coverWithSnow(albedo, relief, world, ground.slope, grit, wet.snow, lit.light);
#endif
#ifdef SNOW
  // Trodden snow is packed and shaded by its own walls, and a slope that faces the eye sees less of the sky.
  albedo *= mix(vec3(1.0), vec3(0.56, 0.62, 0.76), snowMapAt(world.xz).g) * (1.0 + 0.4 * clamp(slope.y, -0.6, 0.2));
#endif
  vec3 color = underLight(albedo, diffuseLight(lit, up, normalOfSlope(slope + relief), 0.0));
  color = withMirror(color, v_frame, surface.rg - slope, surface.b, toEye, water) + water * crestLight(surface.rg - slope, lit);
#ifdef SNOW_ON_FLOOR
  if (HAS_SNOW) color = mix(color, 1.05 * (lit.light + lightHere(u_openLight)), wet.snow * wet.snow * blowingSnowAt(world));
#endif
  color = throughSpray(color, world, 0.0, toEye, lit.light + lightHere(u_openLight), wet.rain);
  o_color = vec4(min(throughAir(color, world, eyeFrom(world, toEye)) + lit.glow, BRIGHTEST), 1.0) * ground.alpha;
}
#endif
