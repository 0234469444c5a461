// Darkens a floor close to where a caster stands on it: the light of a whole street is half hidden there.
#include "lib/shadow.glsl"
#include "lib/surfaces.glsl"

uniform vec2 u_contacts;  // the first of the casters near the ground, and how many of them are capsules

flat varying vec3 v_position;
flat varying vec2 v_shape;
flat varying float v_radius;  // of a capsule
flat varying int v_isCapsule;

#ifdef VERTEX
void main() {
  loadCasterRecord(u_casters, int(u_contacts.x), quadIndex());
  loadCasterRest(u_casters, int(u_contacts.x), quadIndex());
  v_position = caster_position;
  v_shape = caster_shape;
  v_radius = caster_reach - abs(caster_shape.x);
  v_isCapsule = int(quadIndex() < int(u_contacts.y));
  vec2 corner = v_position.xz + (quadCorner() * 2.0 - 1.0) * (caster_reach + CONTACT_REACH);
  bool isShown = spreadAt(v_position.z + caster_reach + CONTACT_REACH) > NEAREST_SPREAD;
#ifdef OUTLINES
  if (v_isCapsule == 0 && v_shape.y < 0.0) {
    corner.y = v_position.z + (quadCorner().y * 2.0 - 1.0) * CONTACT_REACH;
    isShown = spreadAt(v_position.z + CONTACT_REACH) > NEAREST_SPREAD;
  }
#endif
  gl_Position = isShown ? clipFromWorld(vec3(corner.x, levelAt(corner.x).height, corner.y)) : NOWHERE;
}
#else
out vec4 o_color;

// From 1 where it touches to 0 at CONTACT_REACH.
float nearness(vec3 from) {
#ifdef OUTLINES
  if (v_isCapsule == 0 && v_shape.y < 0.0) {
    loadCardRecord(u_casters, int(v_shape.x), 0);
    float low = stoppedAt(from.xy + vec2(0.0, 0.25 * CONTACT_REACH), 0.7 * CONTACT_REACH);
    return sqrt(min(1.5 * low, 1.0)) * max(1.0 - abs(from.z) / CONTACT_REACH, 0.0);
  }
#endif
  float gap = !HAS_BLOCKS || v_isCapsule != 0 ? capsuleDistance(from, v_shape, v_radius) : blockDistance(from, v_shape);
  return 1.0 - clamp(gap / CONTACT_REACH, 0.0, 1.0);
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec4 surface = texelFetch(u_surfaces, pixel, 0);
  if (!isFloor(surface)) discard;
  vec2 frame = frameFromClip(gl_FragCoord.xy * u_pixels.zw * 2.0 - 1.0);
  vec3 world = worldFromFrame(frame, floorAt(pixel, frame).x);
  float near = nearness(world - v_position);
  float seen = transmittance(world, eyeFrom(world, towardEye(frame)));
  o_color = vec4(0.0, 0.0, 0.0, 0.7 * near * near * (1.0 - 0.7 * surface.a) * seen * seen);
}
#endif
