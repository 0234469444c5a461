// Darkens a floor close to where a caster stands on it: the light of a whole street is half hidden there.
#include "lib/shadow.glsl"
#include "lib/surfaces.glsl"

uniform vec2 u_contacts;  // the first of the casters near the ground, and how many of them are capsules

flat varying vec4 v_foot;
flat varying vec3 v_shape;  // and whether it is a capsule

#ifdef VERTEX
void main() {
  v_foot = texel(u_casters, int(u_contacts.x) + 2 * quadIndex());
  v_shape = vec3(texel(u_casters, int(u_contacts.x) + 2 * quadIndex() + 1).xy, quadIndex() < int(u_contacts.y));
  vec2 corner = v_foot.xz + (quadCorner() * 2.0 - 1.0) * (v_foot.w + CONTACT_REACH);
  bool isShown = spreadAt(v_foot.z + v_foot.w + CONTACT_REACH) > NEAREST_SPREAD;
  gl_Position = isShown ? clipFromWorld(vec3(corner.x, levelAt(corner.x).x, corner.y)) : NOWHERE;
}
#else
out vec4 o_color;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec4 surface = texelFetch(u_surfaces, pixel, 0);
  if (!isFloor(surface)) discard;
  vec2 frame = frameFromClip(gl_FragCoord.xy / vec2(textureSize(u_surfaces, 0)) * 2.0 - 1.0);
  vec3 world = worldFromFrame(frame, floorAt(pixel, frame).x);
  vec3 from = world - v_foot.xyz;
  float gap = !HAS_BLOCKS || v_shape.z > 0.0 ? capsuleDistance(from, v_shape.xy, v_foot.w - abs(v_shape.x)) : blockDistance(from, v_shape.xy);
  float near = 1.0 - clamp(gap / CONTACT_REACH, 0.0, 1.0);
  float seen = transmittance(world, eyeFrom(world, towardEye(frame)));
  o_color = vec4(0.0, 0.0, 0.0, 0.7 * near * near * (1.0 - 0.7 * surface.a) * seen * seen);
}
#endif
