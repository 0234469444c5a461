// From light to the screen: bloom, night sight, a shoulder for the highlights, sRGB and dither.
// The variant TRANSPARENT keeps the picture's alpha, premultiplied.
#include "lib/frame.glsl"
#include "lib/lens-drops.glsl"
#include "lib/screen.glsl"
#include "lib/tone.glsl"

uniform sampler2D u_scene;
uniform sampler2D u_source;  // the bloom
uniform vec4 u_window;       // the part of the picture that shows, as shares of it: corner and size
uniform float u_isLinear;
uniform float u_isOnGrid;
uniform vec2 u_outputSize;
uniform vec2 u_eye;  // lux for each unit of light, and the lux that the eye is adapted to

#ifndef VERTEX
out vec4 o_color;

vec3 srgbFromLinear(vec3 linear) {
  return mix(linear * 12.92, 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, linear));
}

// In very dim light the eye's rods take over. They see no colour, are blind to red, and leave a sense of blue.
vec3 withNightSight(vec3 light) {
  if (u_eye.y > 5.0) return light;
  // What stands out from the dark keeps its colour, as a lit tent does.
  float seen = luminance(light);
  float lux = max(seen * u_eye.x * (1.0 + 400.0 * seen * seen), 0.3 * u_eye.y);
  float rods = 1.0 - smoothstep(-7.0, 0.5, log2(lux + 1e-9));
  return mix(light, dot(light, vec3(0.08, 0.62, 0.3)) * vec3(0.52, 0.86, 1.9), 0.72 * rods);
}

void main() {
  // Whole texels, so that a picture on a coarse pixel grid is enlarged into flat squares.
  vec2 size = vec2(textureSize(u_scene, 0));
  vec2 pixel = (u_window.xy + v_uv * u_window.zw) * size;
  if (u_isOnGrid > 0.0) pixel = floor(pixel) + 0.5;
  vec4 scene = clamp(textureLod(u_scene, pixel / size, 0.0), 0.0, 1024.0);
  if (HAS_LENS_DROPS) scene.rgb = throughLensDrops(scene.rgb, u_scene, pixel / size);
  vec3 light = scene.rgb * (1.0 - BLOOM_SHARE) + textureLod(u_source, pixel / size, 0.0).rgb * (BLOOM_SHARE / BLOOM_TOTAL);
  light = HEADROOM * withNightSight(light);
#ifdef TRANSPARENT
  // A page cannot be added to, only covered. So a glow covers as much as it needs to show.
  float alpha = clamp(max(scene.a, 1.0 - exp(-0.8 * peakOf(light))), 1e-5, 1.0);
#else
  const float alpha = 1.0;
#endif
  vec3 color = rollOff(light / alpha);
  // Interleaved gradient noise (Jimenez 2014), one level deep: darks show no bands.
  vec2 shown = u_isOnGrid > 0.0 ? pixel : floor(v_uv * u_outputSize) + 0.5;
  float dither = fract(52.9829189 * fract(dot(shown, vec2(0.06711056, 0.00583715)))) - 0.5;
  o_color = u_isLinear > 0.0 ? vec4(color, 1.0) * alpha : vec4(srgbFromLinear(color), 1.0) * alpha + 0.99 * dither / 255.0;
#ifndef TRANSPARENT
  o_color.a = 1.0;
#endif
}
#endif
