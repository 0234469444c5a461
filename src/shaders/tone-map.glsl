// From light to the screen: bloom, a shoulder for the highlights, sRGB and dither.
#include "lib/screen.glsl"

uniform sampler2D u_scene;
uniform sampler2D u_source;  // the bloom

#ifndef VERTEX
out vec4 o_color;

// Each channel by itself would bleach a bright colour; the peak by itself would never let a bulb go white.
vec3 rollOff(vec3 light) {
  float peak = max(max(light.r, light.g), max(light.b, 1e-6));
  vec3 byChannel = 1.0 - exp(-light);
  vec3 byPeak = light / peak * (1.0 - exp(-peak));
  return mix(byChannel, byPeak, 0.4 / (1.0 + 0.02 * peak * peak));
}

vec3 srgbFromLinear(vec3 linear) {
  return mix(linear * 12.92, 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, linear));
}

void main() {
  vec3 scene = clamp(textureLod(u_scene, v_uv, 0.0).rgb, 0.0, 1024.0);
  vec3 light = scene * (1.0 - BLOOM_SHARE) + textureLod(u_source, v_uv, 0.0).rgb * (BLOOM_SHARE / BLOOM_TOTAL);
  // Interleaved gradient noise (Jimenez 2014), one level deep: darks show no bands.
  float dither = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))) - 0.5;
  o_color = vec4(srgbFromLinear(rollOff(light)) + dither / 255.0, 1.0);
}
#endif
