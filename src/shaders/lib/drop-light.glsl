// How water in the air takes the light, and how far out of focus it is.
#include "air.glsl"
#include "tone.glsl"
#include "volume.glsl"

uniform vec2 u_lens;  // aperture, and the z in focus
uniform vec3 u_boltLight;

// Pixel art has rain as its artist would draw it: a few hard lines, a pixel wide, in place of many faint ones.
// So has any painted view from the side or from above, where streaks of one size and no depth would be a fur.
bool drawsLines() {
  return IS_PAINTED && (IS_FLAT || isOnGrid());
}

// Whether flakes are square dots. On a grid as fine as the screen's, they would be blocks of many pixels.
bool drawsDots() {
  return isOnGrid() && (!IS_FLAT || 2.0 * u_frame.y / SIDE_ROWS < 1.5 * u_frame.w);
}

// Such a line is a pale blue even far from any lamp, and takes a lamp's hue without burning out.
vec3 lineColor(vec3 color) {
  vec3 pale = min(1.6 * luminance(u_leastSky), 0.3 / HEADROOM) * vec3(0.62, 0.95, 1.4);
  return withShoulder(HEADROOM * (color + pale), 0.25, 1.3) / HEADROOM;
}

// A drop is a lens that shows most of its surroundings, and throws most of a lamp's light forward.
vec3 dropColor(vec3 world, vec3 toEye) {
  Cell cell = sampleVolume(world);
  float backlit = 0.5 - 0.5 * dot(cell.direction, toEye);
  float beamBacklit = 0.5 - 0.5 * dot(u_beamDirection, toEye);
  // The gain makes rain show by a lamp. A bolt lights all the rain at once, and would turn the picture white.
  vec3 lamps = (cell.lamps - 0.9 * min(cell.lamps, u_boltLight)) * DROP_LAMP_GAIN * (0.3 + backlit * backlit);
  vec3 color = min(0.55 * lightHere(u_diffuse) + lamps + u_beamLight * cell.beam * (0.15 + 0.7 * beamBacklit * beamBacklit), 12.0);
  // From above it is seen against the ground, which is painted as bright as the sky.
  if (IS_PAINTED && IS_TOP) color = max(color, vec3(0.85, 0.95, 1.1) * lightHere(u_diffuse));
  return drawsLines() ? lineColor(color) : color;
}

// A flake is white, and sends light every way alike.
vec3 flakeColor(vec3 world) {
  Cell cell = sampleVolume(world);
  vec3 color = min(1.15 * lightHere(u_diffuse) + 0.6 * (cell.lamps + u_beamLight * cell.beam), 12.0);
  return drawsLines() ? lineColor(max(color, lightHere(u_openLight)) * 1.3) : color;
}

// In metres of the frame. An oblique view has no lens, so it is given that of an eye at `u_eyeZ`.
float blurAt(float z) {
  return u_lens.x * u_eyeZ * abs(1.0 / max(u_eyeZ - z + BASE_Z, 0.05 * u_eyeZ) - 1.0 / max(u_eyeZ - u_lens.y, 0.05 * u_eyeZ));
}
