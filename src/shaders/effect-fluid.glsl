// A step of a flame's gas, in a square whose side is the unit of length. The field holds velocity, fuel and soot.
// CARRY moves and pushes it, RELAX is one round of Jacobi's for the pressure, and PROJECT takes its slope from the velocity.
#include "lib/noise.glsl"
#include "lib/screen.glsl"

uniform sampler2D u_fluid;
uniform sampler2D u_pressure;  // and the divergence
uniform vec4 u_fluidBed;    // half its width, the flame's height, whether it is fed, soot
uniform vec4 u_fluidAir;    // the velocity that fuel comes in with, and the wind
uniform vec4 u_fluidClock;  // seconds a step, seconds from bed to tip, the age in those, a chance

#ifndef VERTEX
out vec4 o_field;

float cellSize() {
  return 1.0 / float(textureSize(u_fluid, 0).x);
}

vec4 fieldAt(float right, float up) {
  return textureLod(u_fluid, v_uv + vec2(right, up) * cellSize(), 0.0);
}

// The air is open on every side, so there the pressure is 0.
float pressureAt(float right, float up) {
  vec2 uv = v_uv + vec2(right, up) * cellSize();
  return uv == fract(uv) ? textureLod(u_pressure, uv, 0.0).r : 0.0;
}

float curlAt(float x, float y) {
  return fieldAt(x + 1.0, y).y - fieldAt(x - 1.0, y).y - fieldAt(x, y + 1.0).x + fieldAt(x, y - 1.0).x;
}

// Gives back the eddies that a coarse grid smooths away (Fedkiw, Stam and Jensen 2001).
vec2 confinement() {
  vec2 inward = vec2(abs(curlAt(1.0, 0.0)) - abs(curlAt(-1.0, 0.0)), abs(curlAt(0.0, 1.0)) - abs(curlAt(0.0, -1.0)));
  return vec2(inward.y, -inward.x) / (length(inward) + 1e-4) * curlAt(0.0, 0.0);
}

// Filtering blurs what it carries, by a known share of its curvature. That is taken out again, within what was there.
vec4 carried(float seconds) {
  vec2 from = v_uv - seconds * textureLod(u_fluid, v_uv - 0.5 * seconds * fieldAt(0.0, 0.0).xy, 0.0).xy;
  vec2 cell = from / cellSize() - 0.5;
  vec2 part = fract(cell);
  vec4 here = textureLod(u_fluid, from, 0.0);
  vec2 spread = 0.5 * part * (1.0 - part);
  vec2 across = vec2(cellSize(), 0.0);
  vec4 left = textureLod(u_fluid, from - across, 0.0), right = textureLod(u_fluid, from + across, 0.0);
  vec4 below = textureLod(u_fluid, from - across.yx, 0.0), above = textureLod(u_fluid, from + across.yx, 0.0);
  vec4 sharp = here + spread.x * (2.0 * here - left - right) + spread.y * (2.0 * here - below - above);
  return clamp(sharp, min(here, min(min(left, right), min(below, above))), max(here, max(max(left, right), max(below, above))));
}

vec4 pushed(vec4 field) {
  float share = u_fluidClock.x / u_fluidClock.y;
  float height = u_fluidBed.y;
  float speed = height / u_fluidClock.y;
  vec2 at = (v_uv - vec2(0.5, FLAME_BED)) / height;
  float age = u_fluidClock.z;
  vec2 gusts = valueNoise(at * 5.0 + vec2(u_fluidClock.w, -4.0 * age)).xy - 1.0;
  gusts += valueNoise(at * 13.0 + vec2(u_fluidClock.w, -9.0 * age)).zw;
  float hot = smoothstep(0.0, 0.6, field.z);
  field.xy += share * speed * (vec2(0.0, 3.2 * hot + 0.6 * field.w) + (0.6 + 5.0 * hot) * gusts);
  field.x -= share * speed * 1.1 * hot * clamp(at.x * height / u_fluidBed.x, -1.0, 1.0) * (1.0 - smoothstep(0.0, 0.5, at.y));
  field.xy += share * 5.0 * confinement();
  field.xy = mix(field.xy, vec2(u_fluidAir.z, 0.0), min(vec2(1.3, 0.7) * share, 1.0));
  field.xy *= min(1.0, 4.0 * speed / (length(field.xy) + 1e-6));

  // Wind brings air, so the flame is shorter in it.
  float burnt = min(field.z, share * (1.0 + 0.55 * abs(u_fluidAir.z) / speed));
  field.z -= burnt;
  field.w = field.w * (1.0 - 0.8 * share) + u_fluidBed.w * burnt * 3.0 * (1.0 - smoothstep(0.1, 0.5, field.z));

  float across = at.x * height / u_fluidBed.x;
  vec2 seams = valueNoise(vec2(5.0 * across + u_fluidClock.w, 4.0 * age)).xy;
  float bed = u_fluidBed.z * (1.0 - smoothstep(0.55, 1.0, length(vec2(across, (at.y - 0.05) / 0.11))));
  field.z = max(field.z, bed * (0.35 + 0.95 * seams.x) * (1.0 - 0.4 * across * across));
  field.xy = mix(field.xy, u_fluidAir.xy * (0.4 + 1.2 * seams.y) + vec2(0.5 * u_fluidAir.z, 0.0), bed * min(1.0, 12.0 * share));
  // Nothing comes in from outside.
  vec2 edge = min(v_uv, 1.0 - v_uv) / cellSize();
  field.zw *= step(1.0, min(edge.x, edge.y));
  return field;
}

void main() {
#if defined(CARRY)
  o_field = pushed(carried(u_fluidClock.x));
#elif defined(RELAX)
#ifdef FIRST
  float divergence = 0.5 * (fieldAt(1.0, 0.0).x - fieldAt(-1.0, 0.0).x + fieldAt(0.0, 1.0).y - fieldAt(0.0, -1.0).y);
  float kept = 0.95;
#else
  float divergence = textureLod(u_pressure, v_uv, 0.0).g;
  float kept = 1.0;
#endif
  float around = pressureAt(1.0, 0.0) + pressureAt(-1.0, 0.0) + pressureAt(0.0, 1.0) + pressureAt(0.0, -1.0);
  o_field = vec4(0.25 * (kept * around - divergence), divergence, 0.0, 0.0);
#else
  vec2 slope = 0.5 * vec2(pressureAt(1.0, 0.0) - pressureAt(-1.0, 0.0), pressureAt(0.0, 1.0) - pressureAt(0.0, -1.0));
  o_field = fieldAt(0.0, 0.0) - vec4(slope, 0.0, 0.0);
#endif
}
#endif
