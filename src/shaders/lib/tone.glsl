// The shoulder that brings light into the screen's range, and the way back.

// Each channel by itself would bleach a bright colour; the peak by itself would never let a bulb go white.
float hueKept(float peak) {
  return 0.4 / (1.0 + 0.02 * peak * peak);
}

float peakOf(vec3 color) {
  return max(max(color.r, color.g), max(color.b, 1e-6));
}

vec3 rollOff(vec3 light) {
  float peak = peakOf(light);
  return mix(1.0 - exp(-light), light / peak * (1.0 - exp(-peak)), hueKept(peak));
}

// The light that `rollOff` turns into a colour. The peak inverts exactly; the other channels take Newton's steps.
vec3 lightShowing(vec3 color) {
  color = min(color, 0.99);
  float peak = -log(1.0 - peakOf(color)) + 1e-6;
  float kept = hueKept(peak);
  vec3 light = -log(1.0 - color);
  for (int i = 0; i < 2; i++) {
    vec3 fade = exp(-light);
    float perPeak = peakOf(color) / peak;
    light -= (mix(1.0 - fade, light * perPeak, kept) - color) / mix(fade, vec3(perPeak), kept);
  }
  return max(light, 0.0);
}
