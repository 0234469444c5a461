// Soot on whatever floor lies within a mark's radius, and on the wall that it faces away from, with embers that cool.
#include "lib/air.glsl"
#include "lib/blaze.glsl"
#include "lib/solid.glsl"

uniform sampler2D u_scorches;

varying vec2 v_frame;
flat varying vec4 v_mark;  // place, radius
flat varying vec4 v_look;  // opacity, heat, a chance, whether it marks walls

#ifdef VERTEX
void main() {
  v_mark = texel(u_scorches, 2 * quadIndex());
  v_look = texel(u_scorches, 2 * quadIndex() + 1);
  vec2 toward = quadCorner() * 2.0 - 1.0;
  vec3 corner = v_mark.xyz + vec3(toward * v_mark.w, 0.0);
  float nearZ = min(v_mark.z + v_mark.w, (1.0 - NEAREST_SPREAD) / max(u_projection.x, 1e-9));
  vec2 near = frameFromWorld(vec3(corner.xy, nearZ));
  vec2 far = frameFromWorld(corner - vec3(0.0, 0.0, v_mark.w));
  v_frame = toward * max(toward * near, toward * far);
  gl_Position = v_mark.z - v_mark.w < nearZ ? vec4(clipFromFrame(v_frame), 0.0, 1.0) : NOWHERE;
}
#else
out vec4 o_color;

void main() {
  vec4 surface = surfaceAt(v_frame);
  bool isWall = HAS_FLOATS > 0.0 && isSprite(surface);
  if (isWall ? v_look.w == 0.0 || abs(surface.r - v_mark.z) > 0.3 : !isFloor(surface)) discard;
  float z = isWall ? surface.r : HAS_FLOATS > 0.0 ? floorAt(ivec2(gl_FragCoord.xy), v_frame).x : zOnPlane(v_frame, vec3(0.0, 0.0, 0.0));
  vec3 world = worldFromFrame(v_frame, z);
  vec3 way = (world - v_mark.xyz) / v_mark.w;
  if (length(way) >= 1.0) discard;
  vec2 at = isWall ? way.xy : way.xz;
  vec2 ray = normalize(at + 1e-5);
  float rays = 0.6 * valueNoise(3.0 * ray + v_look.z).r + 0.4 * valueNoise(9.0 * ray + v_look.z).g;
  vec4 grain = 0.6 * valueNoise(9.0 * at + v_look.z) + 0.4 * valueNoise(27.0 * at + v_look.z);
  float off = length(way) / (0.45 + 0.55 * rays);
  // Standing water hides it.
  float dry = isWall || HAS_FLOATS == 0.0 ? 1.0 : 1.0 - 0.85 * surface.a;
  float seen = v_look.x * dry * transmittance(world, eyeFrom(world, towardEye(v_frame)));
  float alpha = seen * (1.0 - smoothstep(0.35, 1.0, off + 0.4 * (grain.r - 0.5) * off)) * (1.0 - smoothstep(0.9, 1.0, length(way)));
  float heat = v_look.y * smoothstep(0.5, 0.85, grain.g + 0.15 - 0.6 * off) * dry;
  o_color = vec4(fireLight(vec3(1.0, 0.42, 0.09), 0.75 * heat) * seen, alpha);
  gl_FragDepth = 0.5 + 0.5 * depthAt(z + 0.03);
}
#endif
