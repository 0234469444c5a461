// The vertex stage of a pass that covers its whole target.
#include "quad.glsl"

varying vec2 v_uv;

#ifdef VERTEX
void main() {
  v_uv = quadCorner();
  gl_Position = vec4(v_uv * 2.0 - 1.0, 1.0, 1.0);
}
#endif
