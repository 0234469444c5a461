// What feet leave on the ground of a top view: the slopes of rings in water, and in blue how far snow is trodden.
#include "lib/frame.glsl"
#include "records/top.glsl"

uniform sampler2D u_topMarks;

varying vec2 v_offset;  // in metres

#ifdef VERTEX
void main() {
  loadMarkRecord(u_topMarks, quadIndex());
  v_offset = (quadCorner() * 2.0 - 1.0) * mark_radius;
  gl_Position = vec4(clipFromFrame(mark_frame + v_offset), 0.0, 1.0);
}
#else
out vec4 o_marks;

// In radii: where each of a pair of feet lies, and half its size.
const vec2 FOOT = vec2(0.3, 0.2);
const vec2 SOLE = vec2(0.34, 0.24);

void main() {
  vec2 at = v_offset / mark_radius;
  if (mark_age < 0.0) {
    float off = min(length((at - FOOT) / SOLE), length((at + FOOT) / SOLE));
    o_marks = vec4(0.0, 0.0, 1.0 - smoothstep(0.7, 1.1, off), 0.0);
    return;
  }
  // Artists draw a ring a little flattened.
  at.y *= 1.4;
  float behind = (sqrt(mark_age) - length(at)) / 0.28;
  float crest = behind > 0.0 && behind < 2.0 ? sin(2.0 * PI * behind) * (1.0 - 0.4 * behind) : 0.0;
  o_marks = vec4(0.3 * (1.0 - mark_age) * crest * normalize(at + 1e-4) * vec2(1.0, -1.0), 0.0, 0.0);
}
#endif
