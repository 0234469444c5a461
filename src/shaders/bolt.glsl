// The stretches of a bolt, each a white core in a violet halo. The variant MIRROR draws them into a floor's mirror.
#include "lib/reflection.glsl"
#include "records/bolt.glsl"

uniform sampler2D u_bolts;

varying vec2 v_place;  // along and across, in core widths from its start
flat varying vec2 v_bolt;  // its length in those, and its strength

const float HALO = 7.0;

#ifdef VERTEX
void main() {
  loadBoltRecord(u_bolts, quadIndex());
  vec4 ends = bolt_ends;
  float pixel = u_frame.w;
#ifdef MIRROR
  float foot = u_projection.x > 0.0 ? frameFromWorld(vec3(0.0, u_reflection.x, bolt_z)).y : min(-bolt_z * u_projection.y, u_projection.w);
  ends.yw = foot - (ends.yw - foot) * u_reflection.y;
  pixel *= 2.0;
#endif
  float finest = u_frame.y / 420.0 * (0.4 + 0.6 * sqrt(bolt_strength));
  float core = max(finest, 0.75 * pixel);
  vec2 along = normalize(ends.zw - ends.xy + 1e-7);
  v_bolt = vec2(distance(ends.xy, ends.zw) / core, bolt_strength * finest / core);
  v_place = vec2(quadCorner().x * (v_bolt.x + 2.0 * HALO) - HALO, (2.0 * quadCorner().y - 1.0) * HALO);
  vec2 frame = ends.xy + core * (along * v_place.x + vec2(-along.y, along.x) * v_place.y);
#ifdef MIRROR
  gl_Position = clipInMirror(frame);
#else
  gl_Position = vec4(clipFromFrame(frame), min(depthAt(bolt_z), 0.9999), 1.0);
#endif
}
#else
#include "lib/outputs.glsl"

void main() {
  float gap = length(vec2(v_place.x - clamp(v_place.x, 0.0, v_bolt.x), v_place.y));
  float halo = max(0.0, 1.0 - gap / HALO);
  vec3 color = vec3(14.0) * exp(-1.6 * gap * gap) + vec3(0.7, 0.75, 1.7) * halo * halo * halo;
#ifdef MIRROR
  o_height = vec4(0.0);
#endif
  o_color = vec4(color * v_bolt.y / HEADROOM, 0.0);
}
#endif
