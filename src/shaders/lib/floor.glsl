// A floor's record and vertex stage. Floors are the level ground, the stretches of uneven ground, and roofs that are shown.
// The variant SNOW is the surface of the snow that lies on the ground.
#include "../records/floor.glsl"
#include "level.glsl"
#include "wet-map.glsl"

uniform sampler2D u_floors;

varying vec2 v_frame;

#ifdef SNOW
#hook SNOW_SURFACE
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
