// The rings from one push, on water that has no wave field. Long waves outrun short ones, so a ring parts into a train.
#include "lib/basin.glsl"

uniform sampler2D u_rings;

varying vec2 v_frame;
flat varying vec4 v_ring;  // x, z, depth in mm, wavelength
flat varying vec2 v_age;   // in seconds, and how far the front has come

#ifdef VERTEX
void main() {
  v_ring = texel(u_rings, 2 * quadIndex());
  vec4 more = texel(u_rings, 2 * quadIndex() + 1);  // water, age
  loadWaterRecord(u_waters, int(more.x));
  v_age = vec2(more.y, v_ring.w + more.y * sqrt(9.81 * v_ring.w / 6.2832));
  vec2 corner = v_ring.xy + (quadCorner() * 2.0 - 1.0) * v_age.y;
  vec3 world = vec3(corner.x, water_level, min(corner.y, zOnPlane(frameFromClip(vec2(0.0, -1.0)), vec3(water_level, 0.0, 0.0))));
  v_frame = frameFromWorld(world);
  gl_Position = clipFromWorld(world) - vec4(0.0, 0.0, 4.0 * DEPTH_NUDGE, 0.0);
}
#else
out vec4 o_surface;

void main() {
  vec3 world = worldFromFrame(v_frame, zOnPlane(v_frame, vec3(water_level, 0.0, 0.0)));
  float metersPerPixel = abs(dFdy(world.z));
  vec2 from = world.xz - v_ring.xy;
  float radius = length(from);
  float behind = (v_age.y - radius) / v_ring.w;
  float train = 1.2 + 1.1 * v_age.x;
  if (behind < 0.0 || behind > train || waterInset(world.xz - water_center) < 0.03) discard;
  float fade = (1.0 - v_age.x / RING_LIFE_SECONDS) * (1.0 - smoothstep(0.25, 0.7, metersPerPixel / v_ring.w));
  float steepness = min(0.003 * v_ring.z / v_ring.w, 0.2) * fade * fade * inversesqrt(1.0 + 2.0 * radius / v_ring.w);
  float crest = sin(6.2832 * behind * (1.0 + 0.12 * behind)) * sin(3.1416 * behind / train);
  o_surface = vec4(from / (radius + 0.2 * v_ring.w) * steepness * crest, 0.0, 0.0);
}
#endif
