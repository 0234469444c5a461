// The shoulder that brings light into the screen's range, and the way back.
#include "srgb.glsl"

// Each channel by itself would bleach a bright colour; the peak by itself would never let a bulb go white.
float hueKept(float peak) {
  return 0.4 / (1.0 + 0.02 * peak * peak);
}

vec3 rollOff(vec3 light) {
  float peak = peakOf(light);
  vec3 fade = exp(-light);
  float keptPerPeak = hueKept(peak) / peak;
  return (1.0 - fade) * (1.0 - keptPerPeak * peak) + light * (keptPerPeak * (1.0 - min(min(fade.r, fade.g), fade.b)));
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

// Leaves a colour as it is up to `knee`, and brings what is above toward `top` with its hue kept.
vec3 withShoulder(vec3 color, float knee, float top) {
  float peak = peakOf(color);
  return peak <= knee ? color : color / peak * (top - (top - knee) * exp((knee - peak) / (top - knee)));
}

// The painted look leaves all that a screen can show. Above that it keeps the hue, and only what glows burns out toward white.
vec3 clipKeepingHue(vec3 light) {
  float peak = peakOf(light);
  if (peak <= 1.0) return light;
  return mix(min(light + 0.01 * peak, 1.0), light / peak, exp(0.35 * (1.0 - peak)));
}

// The painted look has no tone curve to come, so light above the art's own rolls off here, where that is still known.
vec3 underLight(vec3 albedo, vec3 light) {
  if (!IS_PAINTED) return albedo * light;
  if (peakOf(light) * HEADROOM <= 1.0) return albedo * max(light, 0.0);
  vec3 color = albedo * withShoulder(max(light, 0.0) * HEADROOM, 1.0, PAINTED_BRIGHTEST);
  return withShoulder(color, peakOf(albedo), max(peakOf(albedo), 1.0) + 0.1) / HEADROOM;
}

// What must be drawn for the screen to show a colour as it is.
vec3 lightOfColor(vec3 color) {
  return (IS_PAINTED ? color : lightShowing(color)) / HEADROOM;
}
