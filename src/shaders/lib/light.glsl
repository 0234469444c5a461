// One light. These functions have twins in physics/light.ts.
#include "frame.glsl"

uniform sampler2D u_lights;

// Its record is handed from the vertex stage so that no pixel fetches it, unless the pixel loops over lights.
#ifdef LIGHTS_IN_LOOP
#define LIGHT_DATA
#else
#define LIGHT_DATA flat varying
#endif
LIGHT_DATA vec4 l_place;    // x, y, z, range
LIGHT_DATA vec4 l_color;    // pre-exposed colour, source radius
LIGHT_DATA vec4 l_aim;      // aim, kind
LIGHT_DATA vec4 l_beam;     // candela all round, candela of the beam, outer cosine, inner cosine
LIGHT_DATA vec4 l_casters;  // first caster, capsules, blocks, mask
LIGHT_DATA vec4 l_look;     // glow, bulb, falloff, the air's extinction round it without banks

#if defined(VERTEX) || defined(LIGHTS_IN_LOOP)
void loadLight(int index) {
  int at = index * int(LIGHT_TEXELS);
  l_place = texel(u_lights, at);
  l_color = texel(u_lights, at + 1);
  l_aim = texel(u_lights, at + 2);
  l_beam = texel(u_lights, at + 3);
  l_casters = texel(u_lights, at + 4);
  l_look = texel(u_lights, at + 5);
}

// The part of the frame that it can reach: left, bottom, right, top.
vec4 lightBounds(int index) {
  return texel(u_lights, index * int(LIGHT_TEXELS) + 6);
}

// Half an area's width and height, and the cosine and sine of its rotation.
vec4 lightPane(int index) {
  return texel(u_lights, index * int(LIGHT_TEXELS) + 7);
}
#endif

bool isSkyBeam() {
  return HAS_BEAM && l_look.z == FALLOFF_SKY;
}

bool lightsMask(float mask) {
  return (int(l_casters.w) & int(mask)) != 0;
}

float shareAlongLine(vec2 fromLight) {
  return dot(fromLight, l_aim.xy) / dot(l_aim.xy, l_aim.xy);
}

// To the part of it that casts the shadows.
vec3 wayToLight(vec3 world) {
  if (l_aim.w == KIND_DISTANT) return -l_aim.xyz * SUN_DISTANCE;
  vec3 way = l_place.xyz - world;
  return l_aim.w == KIND_LINE ? way + l_aim.xyz * clamp(shareAlongLine(-way.xy), -1.0, 1.0) : way;
}

float shadowRadius() {
  return l_aim.w == KIND_LINE ? l_color.w + LINE_SOFTNESS * length(l_aim.xy) : l_color.w;
}

// `cosine` is between the aim and the way the light travels.
float beamShare(float cosine) {
  return l_aim.w == KIND_AREA ? max(cosine, 0.0) : smoothstep(l_beam.z, l_beam.w, cosine);
}

float candelaToward(vec3 direction) {
  return l_beam.x + l_beam.y * beamShare(dot(direction, l_aim.xyz));
}

float falloff(float squared) {
  float reach = min(squared / (l_place.w * l_place.w), 1.0);
  if (l_look.z == FALLOFF_SMOOTH) return SMOOTH_GAIN * (1.0 - reach) * (1.0 - reach) / (l_place.w * l_place.w);
  return (1.0 - smoothstep(EASE_FROM_RANGE_SHARE * EASE_FROM_RANGE_SHARE, 1.0, reach)) / squared;
}

float lineLux(vec2 fromLight, float squared) {
  float halfSquared = dot(l_aim.xy, l_aim.xy);
  float along = shareAlongLine(fromLight);
  float past = along - clamp(along, -1.0, 1.0);
  float acrossSquared = max(squared - along * along * halfSquared, 1e-6);
  float nearest = acrossSquared + past * past * halfSquared;
  float lux = l_beam.x * falloff(nearest);
  float span = 2.0 * sqrt(halfSquared * acrossSquared);
  return l_look.z == FALLOFF_SMOOTH ? lux : lux * nearest * atan(span, squared - halfSquared) / span;
}

// `blur` widens the source, for a grid too coarse to hold its peak.
float faceOnLux(vec3 world, float blur) {
  if (l_aim.w == KIND_DISTANT) return l_beam.x;
  vec3 fromLight = world - l_place.xyz;
  float squared = dot(fromLight, fromLight);
  float softened = squared + l_color.w * l_color.w + blur * blur;
  if (l_aim.w == KIND_LINE) return lineLux(fromLight.xy, softened);
  return candelaToward(fromLight * inversesqrt(squared + 1e-9)) * falloff(softened);
}
