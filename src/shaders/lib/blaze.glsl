// The light of fire. Like lightning it is set against the white that the eye is adapted to, so it shows by day and by night.
#include "frame.glsl"

// By Wien's law, cooling raises each channel to the same power. `color` is that at a heat of 1.
vec3 fireLight(vec3 color, float heat) {
  return pow(max(color, 1e-4), vec3(1.0 / max(heat, 0.3))) * (heat * heat * heat * 9.0 / HEADROOM);
}
