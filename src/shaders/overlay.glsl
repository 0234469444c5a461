// In place of sky and ground on a transparent canvas: the air between the eye and a page that stands at z = 0.
#include "lib/lit.glsl"
#include "lib/screen.glsl"

#ifndef VERTEX
out vec4 o_color;

void main() {
  Lit lit;
  litFromBuffer(vec4(SURFACE_SKY), lit);
  float transmittance = transmittanceTo(0.0, towardEye(frameFromClip(v_uv * 2.0 - 1.0)));
  o_color = vec4(u_horizon * (1.0 - transmittance) + lit.glow, 1.0 - transmittance);
}
#endif
