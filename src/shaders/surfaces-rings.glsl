// The rings from one push, on water that has no wave field. Long waves outrun short ones, so a ring parts into a train.
#include "lib/basin.glsl"
#include "records/ring.glsl"

uniform sampler2D u_rings;

varying vec2 v_frame;
flat varying float v_front;  // the radius of the outermost ring

#ifdef VERTEX
void main() {
  loadRingRecord(u_rings, quadIndex());
  loadWaterRecord(u_waters, int(ring_water));
  v_front = ring_wavelength + ring_age * sqrt(9.81 * ring_wavelength / 6.2832);
  vec2 corner = ring_center + (quadCorner() * 2.0 - 1.0) * v_front;
  vec3 world = vec3(corner.x, water_level, min(corner.y, zOnPlane(frameFromClip(vec2(0.0, -1.0)), vec3(water_level, 0.0, 0.0))));
  v_frame = frameFromWorld(world);
  gl_Position = clipFromWorld(world) - vec4(0.0, 0.0, 4.0 * DEPTH_NUDGE, 0.0);
}
#else
out vec4 o_surface;

void main() {
  vec3 world = worldFromFrame(v_frame, zOnPlane(v_frame, vec3(water_level, 0.0, 0.0)));
  float metersPerPixel = abs(dFdy(world.z));
  vec2 from = world.xz - ring_center;
  float radius = length(from);
  float behind = (v_front - radius) / ring_wavelength;
  float train = 1.2 + 1.1 * ring_age;
  if (behind < 0.0 || behind > train || waterInset(world.xz - water_center) < 0.03) discard;
  float fade = (1.0 - ring_age / RING_LIFE_SECONDS) * (1.0 - smoothstep(0.25, 0.7, metersPerPixel / ring_wavelength));
  float steepness = min(0.003 * ring_depthMm / ring_wavelength, 0.2) * fade * fade * inversesqrt(1.0 + 2.0 * radius / ring_wavelength);
  float crest = sin(6.2832 * behind * (1.0 + 0.12 * behind)) * sin(3.1416 * behind / train);
  o_surface = vec4(from / (radius + 0.2 * ring_wavelength) * steepness * crest, 0.0, 0.0);
}
#endif
