// One light. These functions have twins in physics/light.ts.
#include "../records/light.glsl"
#include "frame.glsl"

uniform sampler2D u_lights;

bool isSkyBeam() {
  return HAS_BEAM && light_falloff == FALLOFF_SKY;
}

bool lightsMask(float mask) {
  return (int(light_mask) & int(mask)) != 0;
}

float shareAlongLine(vec2 fromLight) {
  return dot(fromLight, light_aim.xy) / dot(light_aim.xy, light_aim.xy);
}

// To the part of it that casts the shadows.
vec3 wayToLight(vec3 world) {
  if (light_kind == KIND_DISTANT) return -light_aim * SUN_DISTANCE;
  vec3 way = light_position - world;
  return light_kind == KIND_LINE ? way + light_aim * clamp(shareAlongLine(-way.xy), -1.0, 1.0) : way;
}

float shadowRadius() {
  return light_kind == KIND_LINE ? light_radius + LINE_SOFTNESS * length(light_aim.xy) : light_radius;
}

// `cosine` is between the aim and the way the light travels.
float beamShare(float cosine) {
  return light_kind == KIND_AREA ? max(cosine, 0.0) : smoothstep(light_cosOuter, light_cosInner, cosine);
}

float candelaToward(vec3 direction) {
  return light_roundCandela + light_beamCandela * beamShare(dot(direction, light_aim));
}

float falloff(float squared) {
  float reach = min(squared / (light_range * light_range), 1.0);
  if (light_falloff == FALLOFF_SMOOTH) return SMOOTH_GAIN * (1.0 - reach) * (1.0 - reach) / (light_range * light_range);
  return (1.0 - smoothstep(EASE_FROM_RANGE_SHARE * EASE_FROM_RANGE_SHARE, 1.0, reach)) / squared;
}

float lineLux(vec2 fromLight, float squared) {
  float halfSquared = dot(light_aim.xy, light_aim.xy);
  float along = shareAlongLine(fromLight);
  float past = along - clamp(along, -1.0, 1.0);
  float acrossSquared = max(squared - along * along * halfSquared, 1e-6);
  float nearest = acrossSquared + past * past * halfSquared;
  float lux = light_roundCandela * falloff(nearest);
  float span = 2.0 * sqrt(halfSquared * acrossSquared);
  return light_falloff == FALLOFF_SMOOTH ? lux : lux * nearest * atan(span, squared - halfSquared) / span;
}

// `blur` widens the source, for a grid too coarse to hold its peak.
float faceOnLux(vec3 world, float blur) {
  if (light_kind == KIND_DISTANT) return light_roundCandela;
  vec3 fromLight = world - light_position;
  float squared = dot(fromLight, fromLight);
  float softened = squared + light_radius * light_radius + blur * blur;
  if (light_kind == KIND_LINE) return lineLux(fromLight.xy, softened);
  return candelaToward(fromLight * inversesqrt(squared + 1e-9)) * falloff(softened);
}
