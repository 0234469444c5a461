// A floor's record and vertex stage. Floors are the level ground, the stretches of uneven ground, and roofs that are shown.
// The variant SNOW is the surface of the snow that lies on the ground.
#include "../records/floor.glsl"
#include "snow.glsl"

uniform sampler2D u_floors;

varying vec2 v_frame;

#ifdef SNOW
varying float v_seenZ;  // z over spread, which is linear across the screen

#ifdef VERTEX
void main() {
  vec3 world = snowCorner();
  floor_plane = vec3(0.0);
  floor_kind = FLOOR_LEVEL;
  v_frame = frameFromWorld(world);
  v_seenZ = world.z / spreadAt(world.z);
  gl_Position = clipFromWorld(world);
}
#else
vec3 floorPoint() {
  return worldFromFrame(v_frame, v_seenZ / max(1.0 + v_seenZ * u_projection.x, 1e-3));
}

vec2 floorSlope(vec3 world) {
  return snowSurfaceSlope(world.xz) + vec2(levelAt(world.x).slope, 0.0);
}
#endif
#elif defined(VERTEX)
void main() {
  loadFloorRecord(u_floors, quadIndex());
  vec2 corner = mix(floor_bounds.xy, floor_bounds.zw, quadCorner());
  vec3 world = vec3(corner.x, dot(floor_plane, vec3(1.0, corner)), corner.y);
  bool isLevel = floor_kind == FLOOR_LEVEL;
  v_frame = isLevel ? groundCorner(quadCorner()) : frameFromWorld(world);
  gl_Position = isLevel ? clipFromGroundFrame(v_frame) : clipFromWorld(world);
}
#else
vec3 floorPoint() {
  return worldFromFrame(v_frame, zOnPlane(v_frame, floor_plane));
}

vec2 floorSlope(vec3 world) {
  if (floor_kind != FLOOR_STRETCH) return floor_plane.yz;
  vec4 ramp = floor_slopeRamp;
  return vec2(mix(ramp.z, ramp.w, clamp((world.x - ramp.x) / (ramp.y - ramp.x), 0.0, 1.0)), 0.0);
}
#endif
