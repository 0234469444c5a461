// Sprites, lit, wet and seen through the air. The variant MIRROR takes its light from the volume.
#include "lib/lit.glsl"
#include "lib/material.glsl"
#include "lib/sprite.glsl"
#include "lib/tone.glsl"

#ifndef VERTEX
layout(location = 0) out vec4 o_color;
#ifdef MIRROR
layout(location = 1) out vec4 o_height;
#endif

const vec3 FRONT = vec3(0.0, 0.0, 1.0);

vec3 emissiveColor(float coverage) {
  vec4 emissive = samplePicture(u_emissive, u_emissiveForm, v_uv, v_level.z);
  if (emissive.rgb == vec3(0.0)) return vec3(0.0);
  return colorFromTexel(emissive, u_emissiveForm) * emissive.a / max(coverage, emissive.a);
}

void main() {
  vec4 image = samplePicture(u_image, u_imageForm, v_uv, v_level.x);
  float alpha = image.a * v_tint.a;
  if (alpha == 0.0) discard;
  vec3 relief = normalFromTexel(samplePicture(u_normals, u_normalsForm, v_uv, v_level.y));
  float roundness = v_look.y;
#ifdef MIRROR
  if (v_aboveBase < 0.0) discard;
  o_height = vec4(min(v_aboveBase, 1000.0), 0.0, 0.0, 1.0) * alpha;
  vec3 toEye = towardEye(frameFromWorld(v_world * vec3(1.0, -1.0, 1.0))) * vec3(1.0, -1.0, 1.0);
  Lit lit = litFromVolume(v_world, FRONT, roundness);
#else
  vec3 toEye = towardEye(frameFromWorld(v_world));
  Lit lit = litAt(vec4(v_world.z, roundness, 0.0, SURFACE_SPRITE), v_world, FRONT, roundness);
#endif

  vec3 normal = vec3(v_axes.xy * relief.x + v_axes.zw * relief.y, relief.z);
  vec3 dry = colorFromTexel(image, u_imageForm) * v_tint.rgb;
  vec3 color = mix(dry, wetAlbedo(dry), v_wet.x) * diffuseLight(lit, FRONT, normal, roundness);

#ifndef MIRROR
  if (v_wet.y > 0.0) {
    float agreement = length(lit.direction);
    vec3 faceOn = lit.light / (facing(lit.direction.z, roundness) + 0.1);
    float roughness = v_wet.z + 0.3 * (1.0 - min(agreement, 1.0));
    vec3 sheen = roughFresnel(dot(normal, toEye)) * skyLightOn(reflect(-toEye, normal));
    color += v_wet.y * (faceOn * glint(normal, toEye, lit.direction / (agreement + 1e-4), roughness) + sheen);
  }
#endif

  if (spriteIs(IS_UNLIT)) color = lightShowing(dry);
  if (v_look.x > 0.0) color += v_look.x * (v_look.w > 0.0 ? emissiveColor(image.a) : dry);
  color = throughAir(color, transmittanceTo(v_world.z, toEye)) + lit.glow;
  o_color = vec4(min(color, BRIGHTEST), 1.0) * alpha;
}
#endif
