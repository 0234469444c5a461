// From light to the screen: bloom, night sight, a shoulder for the highlights, sRGB and dither.
// The painted look has neither night sight nor a shoulder. The variant TRANSPARENT keeps the picture's alpha, premultiplied.
#include "lib/dither.glsl"
#include "lib/frame.glsl"
#include "lib/lens-drops.glsl"
#include "lib/screen.glsl"
#include "lib/tone.glsl"

uniform sampler2D u_scene;
uniform sampler2D u_source;  // the bloom
uniform vec4 u_window;       // the part of the picture that shows, as shares of it: corner and size
uniform vec4 u_finePixels;   // as in lib/srgb-target.glsl
uniform sampler2D u_srgb;
uniform sampler2D u_coarse;  // the picture as it came from that target
uniform float u_hasBloom;
uniform float u_isOverlay;   // the picture holds the weather alone
uniform float u_isFlipped;
uniform float u_isLinear;
uniform vec2 u_outputSize;
uniform vec2 u_eye;  // lux for each unit of light, and the lux that the eye is adapted to

#ifndef VERTEX
out vec4 o_color;

// In very dim light the eye's rods take over. They see no colour, are blind to red, and leave a sense of blue.
vec3 withNightSight(vec3 light) {
  if (u_eye.y > 5.0) return light;
  // What stands out from the dark keeps its colour, as a lit tent does.
  float seen = luminance(light);
  float lux = max(seen * u_eye.x * (1.0 + 400.0 * seen * seen), 0.3 * u_eye.y);
  float rods = 1.0 - smoothstep(-7.0, 0.5, log2(lux + 1e-9));
  return mix(light, dot(light, vec3(0.08, 0.62, 0.3)) * vec3(0.52, 0.86, 1.9), 0.72 * rods);
}

// Puts back what the sRGB target has that the coarser picture lacks, where nothing has been drawn over it since.
vec4 withDetail(vec4 scene, vec4 fine, vec2 uv) {
  fine = premultipliedLinear(fine);
  vec3 detail = fine.rgb / HEADROOM;
  if (u_isOverlay == 0.0) detail -= textureLod(u_coarse, uv, 0.0).rgb;
  return max(scene + vec4(detail, fine.a) * max(1.0 - scene.a, 0.0), 0.0);
}

void main() {
  vec2 shown = vec2(v_uv.x, mix(v_uv.y, 1.0 - v_uv.y, u_isFlipped));
  // Whole texels, so that a picture on a coarse pixel grid is enlarged into flat squares.
  vec2 pixel = (u_window.xy + shown * u_window.zw) * u_pixels.xy;
  if (isOnGrid()) pixel = floor(pixel + UP_AND_LEFT) + 0.5;
  vec2 uv = pixel * u_pixels.zw;
  vec4 scene = clamp(isOnGrid() ? texelFetch(u_scene, ivec2(pixel), 0) : textureLod(u_scene, uv, 0.0), 0.0, 1024.0);
  vec4 fine = IS_PAINTED && u_finePixels.x > 0.0 ? texelFetch(u_srgb, ivec2(shown * u_finePixels.xy), 0) : vec4(0.0);
  vec3 bloom = vec3(0.0);
  if (u_hasBloom > 0.0) bloom = textureLod(u_source, uv, 0.0).rgb / BLOOM_TOTAL;
  vec2 ditherAt = isOnGrid() ? pixel : floor(shown * u_outputSize) + 0.5;
  if (IS_PAINTED && IS_TOP && fine.a == 1.0 && u_isOverlay > 0.0 && u_isLinear == 0.0) {
    // Only rain and glow lie over the art, and squared sRGB is near enough to linear for those.
    vec3 squared = fine.rgb * fine.rgb * max(1.0 - scene.a, 0.0) + 1.15 * HEADROOM * (scene.rgb + PAINTED_BLOOM * bloom);
    o_color = dithered(vec4(sqrt(clipKeepingHue(squared)), 1.0), ditherAt);
    return;
  }
  if (IS_PAINTED && u_finePixels.x > 0.0) scene = withDetail(scene, fine, uv);
  if (HAS_LENS_DROPS) scene.rgb = throughLensDrops(scene.rgb, u_scene, uv);
  vec3 light = HEADROOM * (IS_PAINTED ? scene.rgb + PAINTED_BLOOM * bloom : withNightSight(mix(scene.rgb, bloom, BLOOM_SHARE)));
#ifdef TRANSPARENT
  // A page cannot be added to, only covered. So a glow covers as much as it needs to show.
  float alpha = clamp(max(scene.a, IS_PAINTED ? peakOf(light) : 1.0 - exp(-0.8 * peakOf(light))), 1e-5, 1.0);
#else
  const float alpha = 1.0;
#endif
  vec3 color = IS_PAINTED ? clipKeepingHue(light / alpha) : rollOff(light / alpha);
  o_color = vec4(u_isLinear > 0.0 ? color : srgbFromLinear(color), 1.0) * alpha;
  o_color = dithered(o_color, ditherAt);
}
#endif
