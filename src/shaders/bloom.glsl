// The bloom is five Gaussians, each twice as wide as the last and a little fainter. The two narrow ones are taken from a
// picture a quarter the size (NARROW), and the three wide ones from a quarter of that (WIDE).
// Without a variant, it makes the first of those pictures; with SHRINK, the second.
#include "lib/screen.glsl"
#include "lib/srgb.glsl"

uniform sampler2D u_source;
#ifdef NARROW
uniform sampler2D u_wideBloom;
#endif

#ifndef VERTEX
out vec4 o_color;

// In the painted look only light above white blooms, so that the art keeps its colours.
vec3 blooming(vec3 light) {
  return IS_PAINTED ? light * max(1.0 - 1.002 / (HEADROOM * peakOf(light)), 0.0) : light;
}

// `taps` filtered taps each way. The spacing and the deviation are in texels.
vec3 blurred(sampler2D level, float taps, float spacing, float deviation) {
  vec2 texel = 1.0 / vec2(textureSize(level, 0));
  vec4 sum = vec4(0.0);
  for (float row = 0.5; row < taps; row++) {
    for (float column = 0.5; column < taps; column++) {
      vec2 offset = spacing * (vec2(column, row) - 0.5 * taps);
      sum += vec4(textureLod(level, v_uv + offset * texel, 0.0).rgb, 1.0) * exp(-0.5 * dot(offset, offset) / (deviation * deviation));
    }
  }
  return sum.rgb / sum.a;
}

// Enlarges without the squares that plain filtering leaves.
vec3 softened(sampler2D level) {
  return blurred(level, 2.0, 1.0, 1.0);
}

void main() {
#if defined(NARROW)
  // With no tone curve to hide it, a Gaussian that is cut short shows as a square round a small bulb.
  vec3 second = IS_PAINTED ? blurred(u_source, 6.0, 1.5, 1.7) : blurred(u_source, 4.0, 1.7, 2.6);
  vec3 light = softened(u_source) + BLOOM_FALLOFF * (second + BLOOM_FALLOFF * softened(u_wideBloom));
#elif defined(WIDE)
  vec3 light = softened(u_source) + BLOOM_FALLOFF * (blurred(u_source, 6.0, 1.6, 2.0) + BLOOM_FALLOFF * blurred(u_source, 10.0, 2.0, 4.1));
#elif defined(SHRINK)
  vec3 light = blurred(u_source, 6.0, 2.0, 2.5);
#else
  vec3 light = blooming(min(blurred(u_source, 2.0, 2.0, 1.0), 1024.0));
#endif
  o_color = vec4(light, 0.0);
}
#endif
