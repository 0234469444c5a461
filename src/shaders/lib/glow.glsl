// A lamp's falloff summed along the eye's way, in closed form. Has a twin in physics/glow.ts.
#include "light.glsl"

// Seen from the lamp, the eye's way is a fan of angles about its nearest point.
struct Fan {
  vec3 nearest;    // from the lamp
  float gap;       // its length, with the source's size, in ranges
  vec2 ends;       // the angles of the way's ends, or of where it leaves the range
  vec2 easeFrom;   // how far along the easing begins, and the angle of that
  vec3 beam;       // the angle nearest to the aim, how far either side of it the cone reaches, the cosine there
};

Fan fanOf(vec3 from, vec3 direction, float length, float blur) {
  Fan fan;
  vec3 fromLight = from - light_position;
  float past = dot(fromLight, direction);
  fan.nearest = fromLight - direction * past;
  float offSquared = dot(fan.nearest, fan.nearest);
  float radius = max(light_radius, blur);
  fan.gap = sqrt(offSquared + radius * radius) / light_range;
  float halfChord = sqrt(max(1.0 - fan.gap * fan.gap, 0.0));
  fan.ends = atan(clamp((past + vec2(0.0, length)) / light_range, -halfChord, halfChord) / fan.gap);
  float easeFrom = sqrt(max(EASE_FROM_RANGE_SHARE * EASE_FROM_RANGE_SHARE - fan.gap * fan.gap, 0.0));
  fan.easeFrom = vec2(easeFrom, atan(easeFrom / fan.gap));
  vec2 aim = vec2(dot(light_aim, fan.nearest) * inversesqrt(offSquared + 0.02 * radius * radius), dot(light_aim, direction));
  float alignment = sqrt(dot(aim, aim));
  bool isCut = light_beamCandela > 0.0 && alignment > light_cosOuter + 1e-6;
  fan.beam = isCut ? vec3(atan(aim.y, aim.x), acos(light_cosOuter / alignment), alignment) : vec3(0.0);
  return fan;
}

float easedSum(float along, float gapSquared) {
  float squared = along * along;
  float third = 0.2 * squared * squared + gapSquared * (squared / 1.5 + gapSquared);
  return along * (EASE_TERM_1 + EASE_TERM_2 * (squared / 3.0 + gapSquared) + EASE_TERM_3 * third);
}

float sumTo(Fan fan, float angle) {
  float turn = abs(angle);
  bool isSmooth = light_falloff == FALLOFF_SMOOTH;
  if (!isSmooth && turn <= fan.easeFrom.y) return angle / fan.gap;
  float along = min(fan.gap * tan(turn), 1.0);
  float gapSquared = fan.gap * fan.gap;
  if (isSmooth) {
    float left = 1.0 - gapSquared;
    float squared = along * along;
    return sign(angle) * SMOOTH_GAIN * along * (left * left - left * squared / 1.5 + 0.2 * squared * squared);
  }
  float eased = easedSum(along, gapSquared) - easedSum(fan.easeFrom.x, gapSquared);
  return sign(angle) * ((fan.easeFrom.y + EASE_TERM_0 * (turn - fan.easeFrom.y)) / fan.gap + eased);
}

// In lux metres, between two angles.
float luxBetween(Fan fan, vec2 angles) {
  if (angles.y <= angles.x) return 0.0;
  float sum = light_roundCandela > 0.0 ? light_roundCandela * (sumTo(fan, angles.y) - sumTo(fan, angles.x)) : 0.0;
  // Only the angles inside the cone are sliced, so a thin beam is as smooth as a wide one.
  float at = max(angles.x, fan.beam.x - fan.beam.y);
  float slice = (min(angles.y, fan.beam.x + fan.beam.y) - at) / GLOW_SLICES;
  if (slice > 0.0) {
    float before = sumTo(fan, at);
    for (int i = 0; i < int(GLOW_SLICES); i++) {
      float share = beamShare(fan.beam.z * cos(at + 0.5 * slice - fan.beam.x));
      float after = sumTo(fan, at += slice);
      sum += light_beamCandela * share * (after - before);
      before = after;
    }
  }
  return max(sum, 0.0) / light_range;
}

// A quarter, since the air scatters over a whole sphere and a white surface over π.
const float GLOW_SHARE = 0.25 * GLOW_GAIN;
