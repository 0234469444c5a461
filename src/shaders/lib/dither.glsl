uniform float u_dither;  // in levels

// Interleaved gradient noise (Jimenez 2014), one level deep: darks show no bands.
vec4 dithered(vec4 color, vec2 pixel) {
  float noise = fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715)))) - 0.5;
  return color + vec4(1.0, 1.0, 1.0, float(color.a < 1.0)) * u_dither * noise / 255.0;
}
