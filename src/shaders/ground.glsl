// The ground: its own colour under the light, and the world mirrored in its film and puddles by Fresnel's law.
#include "lib/ground.glsl"
#include "lib/lit.glsl"
#include "lib/mirror.glsl"

uniform sampler2D u_mirrorRough;

#ifndef VERTEX
out vec4 o_color;

const vec3 UP = vec3(0.0, 1.0, 0.0);

vec3 mirrored(vec2 slope, float roughness, vec3 toEye) {
  vec2 uv = mirrorUvFromFrame(v_frame);
  // A slope toward the eye swings the ray up by twice as much. A sideways slope hardly turns a grazing ray.
  vec2 bent = uv + 2.0 * slope / (1.0 + 5.0 * length(slope)) * vec2(-toEye.y, 1.0) * mirrorReach(uv) * mirrorUvPerMeter();
  // A steep slope sweeps over much of the picture within one pixel, so it too shows the blurred one.
  float blur = smoothstep(0.025, 0.06, roughness + 0.2 * length(slope));
  return mix(textureLod(u_mirror, bent, 0.0).rgb, textureLod(u_mirrorRough, bent, 0.0).rgb, blur);
}

void main() {
  vec3 world = groundFromFrame(v_frame);
  vec3 toEye = towardEye(v_frame);
  vec4 surface = texelFetch(u_surfaces, ivec2(gl_FragCoord.xy), 0);
  Ground ground = groundAt(world);
  vec3 dry = min(ground.albedo * (1.0 + 0.5 * gritAt(world, 56.0).z + 0.15 * gritAt(world, 3.0).x), 1.0);
  if (!isGround(surface)) surface = vec4(0.0, 0.0, 0.2, 0.0);  // the row where a sprite's foot meets it
  float water = surface.a;

  Lit lit = litAt(surface, world, UP, 0.0);
  vec3 albedo = mix(dry, wetAlbedo(dry), max(u_groundWet.x, water)) * (1.0 - PUDDLE_MURK * water);
  vec3 color = albedo * diffuseLight(lit, UP, normalize(mix(ground.normal, UP, 0.6 * water)), 0.0);

  vec3 normal = normalize(vec3(-surface.r, 1.0, -surface.g));
  float smoothness = 1.0 - smoothstep(0.03, 0.55, surface.b);
  float mirrorShare = min(fresnel(dot(normal, toEye)) * MIRROR_GAIN, 1.0) * smoothness;
  color = mix(color, mirrored(surface.rg, surface.b, toEye), mirrorShare);
  // The steep sides of a ring are finer than the grid. They catch lamps that the slope it holds would miss.
  color += (lit.light + u_diffuse) * (CREST_GAIN * water * smoothstep(0.01, 0.16, max(-surface.g, 0.4 * surface.g) + 0.4 * abs(surface.r)));
  o_color = vec4(min(throughAir(color, transmittanceTo(world.z, toEye)) + lit.glow, BRIGHTEST), 1.0);
}
#endif
