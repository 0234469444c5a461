// Soot on whatever floor lies within a mark's radius, and on the wall that it faces away from, with embers that cool.
#include "lib/air.glsl"
#include "lib/blaze.glsl"
#include "lib/solid.glsl"
#include "records/scorch.glsl"

uniform sampler2D u_scorches;

varying vec2 v_frame;

#ifdef VERTEX
void main() {
  loadScorchRecord(u_scorches, quadIndex());
  vec2 toward = quadCorner() * 2.0 - 1.0;
  vec3 corner = scorch_center + vec3(toward * scorch_radius, 0.0);
  float nearZ = min(scorch_center.z + scorch_radius, (1.0 - NEAREST_SPREAD) / max(u_projection.x, 1e-9));
  vec2 near = frameFromWorld(vec3(corner.xy, nearZ));
  vec2 far = frameFromWorld(corner - vec3(0.0, 0.0, scorch_radius));
  v_frame = toward * max(toward * near, toward * far);
  gl_Position = scorch_center.z - scorch_radius < nearZ ? vec4(clipFromFrame(v_frame), 0.0, 1.0) : NOWHERE;
}
#else
out vec4 o_color;

void main() {
  vec4 surface = surfaceAt(v_frame);
  bool isWall = HAS_FLOATS > 0.0 && isSprite(surface);
  if (isWall ? scorch_marksWalls == 0.0 || abs(zOf(surface) - scorch_center.z) > 0.3 : !isFloor(surface)) discard;
  float z = isWall ? zOf(surface) : HAS_FLOATS > 0.0 ? floorAt(ivec2(gl_FragCoord.xy), v_frame).x : zOnPlane(v_frame, vec3(0.0, 0.0, 0.0));
  vec3 world = worldFromFrame(v_frame, z);
  vec3 way = (world - scorch_center) / scorch_radius;
  if (length(way) >= 1.0) discard;
  vec2 at = isWall ? way.xy : way.xz;
  vec2 ray = normalize(at + 1e-5);
  float rays = 0.6 * valueNoise(3.0 * ray + scorch_seed).r + 0.4 * valueNoise(9.0 * ray + scorch_seed).g;
  vec4 grain = 0.6 * valueNoise(9.0 * at + scorch_seed) + 0.4 * valueNoise(27.0 * at + scorch_seed);
  float off = length(way) / (0.45 + 0.55 * rays);
  // Standing water hides it.
  float dry = isWall || HAS_FLOATS == 0.0 ? 1.0 : 1.0 - 0.85 * surface.a;
  float seen = scorch_opacity * dry * transmittance(world, eyeFrom(world, towardEye(v_frame)));
  float alpha = seen * (1.0 - smoothstep(0.35, 1.0, off + 0.4 * (grain.r - 0.5) * off)) * (1.0 - smoothstep(0.9, 1.0, length(way)));
  float heat = scorch_heat * smoothstep(0.5, 0.85, grain.g + 0.15 - 0.6 * off) * dry;
  o_color = vec4(fireLight(vec3(1.0, 0.42, 0.09), 0.75 * heat) * seen, alpha);
  gl_FragDepth = 0.5 + 0.5 * depthAt(z + 0.03);
}
#endif
