// What the blend modes in a host's layer do to all that is behind it. Hosts blend in sRGB, so the variant SRGB is exact.
// FILTER multiplies what is behind, before the layer's sprite is drawn. LIGHT adds its glows afterwards. CEILING then
// takes away what the host would have clipped at white before it drew more over that.
#include "lib/sprite.glsl"
#include "lib/tone.glsl"

uniform sampler2D u_layerFilter;
uniform sampler2D u_layerLight;
uniform sampler2D u_layerCeiling;

#ifndef VERTEX
#include "lib/outputs.glsl"

// In linear light, a glow adds as much as it would to this sRGB level.
const vec3 TYPICAL_LEVEL = vec3(0.3);

vec3 partAt(sampler2D part) {
  return samplePicture(part, u_imageForm, s_uv, 0.0).rgb;
}

void main() {
  loadSprite();
#ifdef MIRROR
  if (s_world.y < shown_mirrorY) discard;
#endif
  vec3 light = partAt(u_layerLight) * sprite_opacity;
  vec3 passed = mix(vec3(1.0), partAt(u_layerFilter), sprite_opacity);
#if defined(FILTER)
#ifndef SRGB
  // A screen filters out as much as it adds, which would darken light that is above white.
  passed = linearFromSrgb(min(passed + light, 1.0));
#endif
  o_color = vec4(passed, 1.0);
#elif defined(LIGHT)
#ifdef SRGB
  o_color = vec4(light, 0.0);
#else
  o_color = vec4((linearFromSrgb(TYPICAL_LEVEL + light) - linearFromSrgb(TYPICAL_LEVEL)) / HEADROOM, 0.0);
#endif
#else
  vec4 paint = samplePicture(u_image, u_imageForm, s_uv, 0.0);
  vec3 ceiling = partAt(u_layerCeiling);
  // The ceiling is what the layer makes of white. Where that was not clipped, lamps are free to go above it.
  vec3 isClipped = step(ceiling + 1.5 / 255.0, paint.rgb + light + passed * (1.0 - paint.a)) * step(1e-4, light);
  o_color = vec4(mix(vec3(BRIGHTEST), ceiling, isClipped), 1.0);
#endif
#ifdef MIRROR
  o_height = vec4(o_color.a);  // which leaves it as it is under either blend
#endif
}
#endif
