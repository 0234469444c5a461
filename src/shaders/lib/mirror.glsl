// The mirror picture: the world turned about the ground, as the eye would see it.
#include "frame.glsl"

uniform sampler2D u_mirror;
uniform sampler2D u_mirrorHeight;  // how high above the ground the mirrored thing is

// How far across the frame a mirrored thing moves when its ray turns by a radian: nothing at its foot, most for the sky.
float mirrorReach(vec2 uv) {
  float height = textureLod(u_mirrorHeight, uv, 0.0).r;
  return min(height / (u_projection.y + height * u_projection.x), 2.4 * u_frame.y);
}

vec2 mirrorUvPerMeter() {
  return 1.0 / vec2(2.0 * u_frame.x, u_mirrorRows.y - u_mirrorRows.x);
}
