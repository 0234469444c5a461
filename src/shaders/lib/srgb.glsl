// Both go on past 1, so that light above white can pass through sRGB.
vec3 linearFromSrgb(vec3 srgb) {
  return mix(srgb / 12.92, pow((max(srgb, 0.0) + 0.055) / 1.055, vec3(2.4)), step(0.04045, srgb));
}

vec3 srgbFromLinear(vec3 linear) {
  return mix(linear * 12.92, 1.055 * pow(max(linear, 0.0), vec3(1.0 / 2.4)) - 0.055, step(0.0031308, linear));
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
