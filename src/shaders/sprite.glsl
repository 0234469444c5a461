// Sprites, lit, wet and seen through the air. The variant MIRROR takes its light from the volume.
#include "lib/lit.glsl"
#include "lib/material.glsl"
#include "lib/sprite.glsl"

uniform sampler2D u_normals;
uniform sampler2D u_emissive;

#ifndef VERTEX
layout(location = 0) out vec4 o_color;
#ifdef MIRROR
layout(location = 1) out vec4 o_height;
#endif

const vec3 FRONT = vec3(0.0, 0.0, 1.0);

void main() {
  vec4 image = texture(u_image, v_uv, SPRITE_SHARPNESS);
  vec3 relief = normalFromTexel(texture(u_normals, v_uv, SPRITE_SHARPNESS));
  vec4 emissive = texture(u_emissive, v_uv, SPRITE_SHARPNESS);
  float alpha = image.a * v_tint.a;
  float roundness = v_look.y;
  o_color = vec4(0.0);
#ifdef MIRROR
  o_height = vec4(0.0);
  if (alpha == 0.0 || v_world.y < 0.0) return;
  o_height = vec4(min(v_world.y, 1000.0), 0.0, 0.0, 1.0) * alpha;
  vec3 toEye = towardEye(frameFromWorld(v_world * vec3(1.0, -1.0, 1.0))) * vec3(1.0, -1.0, 1.0);
  Lit lit = litFromVolume(v_world, FRONT, roundness);
#else
  if (alpha == 0.0) return;
  vec3 toEye = towardEye(frameFromWorld(v_world));
  Lit lit = litAt(vec4(v_world.z, roundness, 0.0, SURFACE_SPRITE), v_world, FRONT, roundness);
#endif

  vec3 normal = vec3(v_axes.xy * relief.x + v_axes.zw * relief.y, relief.z);
  vec3 dry = linearFromSrgb(straight(image)) * v_tint.rgb;
  vec3 color = mix(dry, wetAlbedo(dry), v_wet.x) * diffuseLight(lit, FRONT, normal, roundness);

  if (v_wet.y > 0.0) {
    float agreement = length(lit.direction);
    vec3 faceOn = lit.light / (facing(lit.direction.z, roundness) + 0.1);
    float roughness = v_wet.z + 0.3 * (1.0 - min(agreement, 1.0));
    vec3 sheen = fresnel(dot(normal, toEye)) * skyLightOn(reflect(-toEye, normal));
    color += v_wet.y * (faceOn * glint(normal, toEye, lit.direction / (agreement + 1e-4), roughness) + sheen);
  }

  color += v_look.x * (v_look.w > 0.0 ? linearFromSrgb(straight(emissive)) * emissive.a / max(image.a, emissive.a) : dry);
  color = throughAir(color, transmittanceTo(v_world.z, toEye)) + lit.glow;
  o_color = vec4(min(color, BRIGHTEST), 1.0) * alpha;
}
#endif
