// Both go on past 1, so that light above white can pass through sRGB.
vec3 linearFromSrgb(vec3 srgb) {
  return mix(srgb / 12.92, pow((max(srgb, 0.0) + 0.055) / 1.055, vec3(2.4)), step(0.04045, srgb));
}

vec3 srgbFromLinear(vec3 linear) {
  return mix(linear * 12.92, 1.055 * pow(max(linear, 0.0), vec3(1.0 / 2.4)) - 0.055, step(0.0031308, linear));
}

// The same two from 0 to 1, within a tenth of a level. They are fitted polynomials, since `pow` costs as much as 15 sums.
vec3 linearFromByte(vec3 x) {
  vec3 curve = 0.000921 + x * (0.032606 + x * (0.520833 + x * (0.661571 + x * (-0.298871 + x * 0.08294))));
  return mix(curve, x / 12.92, lessThan(x, vec3(0.04045)));
}

vec3 byteFromLinear(vec3 linear) {
  vec3 x = sqrt(max(linear, 0.0));
  vec3 curve = -0.03998 + x * (1.51481 + x * (-1.380069 + x * (1.96635 + x * (-1.544154 + x * 0.483043))));
  return mix(curve, linear * 12.92, lessThan(linear, vec3(0.0031308)));
}

// The square of an sRGB value is nearly linear, and costs a quarter as much to get and to undo. This takes light there.
vec3 squaredFromLinear(vec3 linear) {
  return pow(max(linear, 0.0), vec3(2.0 / 2.2));
}

float peakOf(vec3 color) {
  return max(max(color.r, color.g), max(color.b, 1e-6));
}

// A glow is brighter than its alpha, and counts as covering that much.
float coverageOf(vec4 premultiplied) {
  return min(max(premultiplied.a, peakOf(premultiplied.rgb)), 1.0);
}

vec4 premultipliedLinear(vec4 srgb) {
  return vec4(linearFromSrgb(srgb.rgb / coverageOf(srgb)) * coverageOf(srgb), srgb.a);
}

vec4 premultipliedSrgb(vec4 linear) {
  return vec4(srgbFromLinear(linear.rgb / coverageOf(linear)) * coverageOf(linear), linear.a);
}
