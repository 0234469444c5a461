// A floor's record and vertex stage. Floors are the level ground, the stretches of uneven ground, and roofs that are shown.
// The variant SNOW is the surface of the snow that lies on the ground.
#include "snow.glsl"

uniform sampler2D u_floors;

varying vec2 v_frame;
flat varying vec4 f_plane;  // y = x + y * world x + z * world z; then its kind
flat varying vec4 f_look;   // a roof's colour and rain; for a stretch, its ends' x and the slopes that it is shaded by there
flat varying vec4 f_wet;    // a roof's gloss, darkening, share in puddles and dry roughness

#ifdef SNOW
varying float v_seenZ;  // z over spread, which is linear across the screen

#ifdef VERTEX
void main() {
  vec3 world = snowCorner();
  f_plane = f_look = f_wet = vec4(0.0);
  v_frame = frameFromWorld(world);
  v_seenZ = world.z / spreadAt(world.z);
  gl_Position = clipFromWorld(world);
}
#else
vec3 floorPoint() {
  return worldFromFrame(v_frame, v_seenZ / max(1.0 + v_seenZ * u_projection.x, 1e-3));
}

vec2 floorSlope(vec3 world) {
  return snowSurfaceSlope(world.xz) + vec2(levelAt(world.x).y, 0.0);
}
#endif
#elif defined(VERTEX)
void main() {
  int at = quadIndex() * int(FLOOR_TEXELS);
  vec4 bounds = texel(u_floors, at);  // least x and z, then greatest
  f_plane = texel(u_floors, at + 1);
  f_look = texel(u_floors, at + 2);
  f_wet = texel(u_floors, at + 3);
  vec2 corner = mix(bounds.xy, bounds.zw, quadCorner());
  vec3 world = vec3(corner.x, dot(f_plane.xyz, vec3(1.0, corner)), corner.y);
  bool isLevel = f_plane.w == FLOOR_LEVEL;
  v_frame = isLevel ? groundCorner(quadCorner()) : frameFromWorld(world);
  gl_Position = isLevel ? clipFromGroundFrame(v_frame) : clipFromWorld(world);
}
#else
vec3 floorPoint() {
  return worldFromFrame(v_frame, zOnPlane(v_frame, f_plane.xyz));
}

vec2 floorSlope(vec3 world) {
  if (f_plane.w != FLOOR_STRETCH) return f_plane.yz;
  return vec2(mix(f_look.z, f_look.w, clamp((world.x - f_look.x) / (f_look.y - f_look.x), 0.0, 1.0)), 0.0);
}
#endif
