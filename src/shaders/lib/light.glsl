// Lights and capsule shadows. These functions have twins in physics/light.ts.
#include "frame.glsl"

uniform sampler2D u_lights;
uniform sampler2D u_casters;

// A light's record, handed from the vertex stage so that no pixel fetches it.
flat varying vec4 v_place;    // x, y, z, range; for the sun, the way to it
flat varying vec4 v_color;    // pre-exposed colour, source radius
flat varying vec4 v_aim;      // aim, kind
flat varying vec4 v_beam;     // candela all round, candela of the beam, outer cosine, inner cosine
flat varying vec4 v_casters;  // first caster, casters, glow, bulb

#ifdef VERTEX
void loadLight(int index) {
  int at = index * int(LIGHT_TEXELS);
  v_place = texel(u_lights, at);
  v_color = texel(u_lights, at + 1);
  v_aim = texel(u_lights, at + 2);
  v_beam = texel(u_lights, at + 3);
  v_casters = texel(u_lights, at + 4);
}

// The part of the frame that it can reach: left, bottom, right, top.
vec4 lightBounds(int index) {
  return texel(u_lights, index * int(LIGHT_TEXELS) + 5);
}

// Half an area's width and height, and the cosine and sine of its rotation.
vec4 lightPane(int index) {
  return texel(u_lights, index * int(LIGHT_TEXELS) + 6);
}
#endif

vec3 wayToLight(vec3 world) {
  return v_aim.w == KIND_SUN ? v_place.xyz : v_place.xyz - world;
}

// `cosine` is between the aim and the way the light travels.
float beamShare(float cosine) {
  return v_aim.w == KIND_AREA ? max(cosine, 0.0) : smoothstep(v_beam.z, v_beam.w, cosine);
}

float candelaToward(vec3 direction) {
  return v_beam.x + v_beam.y * beamShare(dot(direction, v_aim.xyz));
}

float rangeEase(float squaredDistance) {
  return 1.0 - smoothstep(EASE_FROM_RANGE_SHARE * EASE_FROM_RANGE_SHARE, 1.0, squaredDistance / (v_place.w * v_place.w));
}

// `blur` widens the source, for a grid too coarse to hold its peak.
float faceOnLux(vec3 way, float blur) {
  float squared = dot(way, way);
  float candela = candelaToward(-way * inversesqrt(squared + 1e-9));
  return candela * rangeEase(squared) / (squared + v_color.w * v_color.w + blur * blur);
}

float capsuleVisibility(vec3 from, vec2 axis, float radius, vec3 way, float sharpest) {
  float wayWay = dot(way, way) + 1e-9;
  float axisAxis = dot(axis, axis) + 1e-9;
  float wayAxis = dot(way.xy, axis);
  float wayFrom = dot(way, from);
  float axisFrom = dot(axis, from.xy);
  float skew = max(wayWay * axisAxis - wayAxis * wayAxis, 1e-9);
  float guess = clamp((wayAxis * axisFrom - wayFrom * axisAxis) / skew, 0.0, 1.0);
  float onAxis = clamp((wayAxis * guess + axisFrom) / axisAxis, 0.0, 1.0);
  float onWay = clamp((wayAxis * onAxis - wayFrom) / wayWay, 0.0, 1.0);
  float gap = length(from + way * onWay - vec3(axis * onAxis, 0.0));
  float penumbra = max(v_color.w * onWay, sharpest);
  return 1.0 - min(1.0, radius / penumbra) * (1.0 - smoothstep(radius - penumbra, radius + penumbra, gap));
}

// A sprite is not shaded by its own capsule or its children's; `owner` is its tag, or 0.
float unshadowedShare(vec3 world, vec3 way, float owner, float sharpest) {
  float share = 1.0;
  int last = int(v_casters.x + v_casters.y);
  vec2 across = vec2(way.z, -way.x) * inversesqrt(dot(way.xz, way.xz) + 1e-9);
  float margin = max(v_color.w, sharpest);
  for (int i = int(v_casters.x); i < last; i++) {
    vec4 foot = texel(u_casters, 2 * i);  // x, y, z, and how far from there it reaches, seen from above
    // Seen from above, most ways pass well clear of most capsules.
    if (abs(dot(world.xz - foot.xz, across)) > foot.w + margin) continue;
    vec4 axis = texel(u_casters, 2 * i + 1);  // axis, its own tag, its parent's
    float seen = capsuleVisibility(world - foot.xyz, axis.xy, foot.w - abs(axis.x), way, sharpest);
    share *= owner == axis.z || owner == axis.w ? 1.0 : seen;
  }
  return share;
}
