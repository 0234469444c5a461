// In place of sky and ground on a transparent canvas: the air between the eye and a page that stands at z = 0.
#include "lib/lit.glsl"
#include "lib/screen.glsl"

#ifndef VERTEX
out vec4 o_color;

void main() {
  Lit lit;
  litFromBuffer(vec4(SURFACE_SKY), lit);
  vec2 frame = frameFromClip(v_uv * 2.0 - 1.0);
  vec3 page = vec3(frame, 0.0);
  vec3 eye = eyeFrom(page, towardEye(frame));
  // Clear air would lay less than a level over the page, and keep the canvas from being empty.
  float far = 1.0 - passedBy(max(hazeDepth(page, eye) - CLEAR_EXTINCTION * distance(page, eye), 0.0));
  o_color = vec4(throughBanks(u_horizon * far, page, eye) + lit.glow, 1.0 - (1.0 - far) * passedBy(bankDepth(page, eye)));
}
#endif
