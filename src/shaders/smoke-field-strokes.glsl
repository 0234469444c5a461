// Adds strokes to the smoke field: the lines that sources drew, and bodies, which give pressure and no colour.
// One at another depth than the sheet is laid where the eye sees it. The samplers still hold the last step.
#include "lib/smoke-field.glsl"
#include "records/smoke-stroke.glsl"

uniform sampler2D u_smokeStrokes;

varying vec2 v_place;       // along and across, in radii from its start
flat varying float v_length;  // in radii
flat varying float v_strength;
flat varying float v_beforeSheet;
flat varying vec4 v_smoke;
flat varying vec3 v_flow;
flat varying float v_meters;  // its radius
varying vec2 v_sputter;  // a place in the noise that makes a source uneven

#ifdef VERTEX
const float THINNEST_TEXELS = 2.0;
const float SHORTEST = 0.05;
const float PUFF_RADII = 2.4;

// A source that is slower than so many radii a second gives as much smoke as if it were not.
const float IDLE_RADII_PER_SECOND = 8.0;

// A body pushes the air out to this many of its radii, and builds up pressure by its radius, in m/s².
const float BODY_REACH = 3.0;
const float BODY_PRESSURE = 18.0;

// On a sheet any post would be a dam. In the air, smoke passes before and behind one of this radius.
const float THINNEST_BODY = 0.04;

vec2 seenOnSheet(vec2 place, float z) {
  return (worldFromFrame(frameFromWorld(vec3(place, z)), u_smokeSheet.z).xy - u_smokeSheet.xy) / u_smokeSheet.w;
}

void main() {
  loadStrokeRecord(u_smokeStrokes, quadIndex());
  bool isBody = stroke_isBody > 0.0;
  float scale = spreadAt(u_smokeSheet.z) / spreadAt(stroke_z);
  vec2 from = seenOnSheet(stroke_from, stroke_z);
  vec2 way = (stroke_to - stroke_from) * scale / u_smokeSheet.w;

  // What is too thin for the texels is widened and thinned, keeping its smoke.
  float meters = stroke_radius * scale;
  float trueRadius = meters / u_smokeSheet.w * (isBody ? BODY_REACH : 1.0);
  float radius = max(trueRadius, THINNEST_TEXELS);
  float radii = max(length(way) / radius, SHORTEST);
  float dose = max(length(way), IDLE_RADII_PER_SECOND * trueRadius * u_smokeStep.y) / (radii * radius);
  float strength = isBody ? smoothstep(THINNEST_BODY, 0.18, stroke_radius) : dose;
  v_length = radii;
  v_strength = strength * trueRadius / radius;
  v_beforeSheet = stroke_z - u_smokeSheet.z;
  v_meters = radius * u_smokeSheet.w;
  v_smoke = vec4(stroke_color, 1.0) * stroke_density;
  v_flow = vec3(stroke_velocity * scale, meters * (isBody ? BODY_PRESSURE * u_smokeStep.y : stroke_pressure * scale));

  vec2 along = length(way) > 1e-4 ? normalize(way) : vec2(1.0, 0.0);
  v_place = quadCorner() * vec2(radii + 2.0, 2.0) - 1.0;
  vec2 at = from + radius * (along * v_place.x + vec2(-along.y, along.x) * v_place.y);
  v_sputter = patternMeters(at) / (PUFF_RADII * radius * u_smokeSheet.w) + vec2(1.0, -5.0) * stroke_seconds;
  gl_Position = vec4(at / u_smokeShape.xy * 2.0 - 1.0, 0.0, 1.0);
}
#else
layout(location = 0) out vec4 o_smoke;
layout(location = 1) out vec4 o_flow;

const float BODY_GRIP_SECONDS = 0.15;

float bump(float radii) {
  float inside = max(0.0, 1.0 - radii * radii);
  return inside * inside;
}

// A body drags the air along, and leaves alone the smoke that passes well before or behind it.
vec3 bodyFlow() {
  vec2 last = placeLastStep(gl_FragCoord.xy);
  vec4 flow = flowAt(last);
  float apart = abs(v_beforeSheet - beforeSheet(flow.w, smokeAt(last).a));
  float share = bump(length(vec2(v_place.x - clamp(v_place.x, 0.0, v_length), v_place.y))) * v_strength;
  float grip = (1.0 - exp(-u_smokeStep.x / BODY_GRIP_SECONDS)) * u_smokeStep.y / u_smokeStep.x;
  vec2 wind = vec2(u_smokeWind.x * windShareAt(worldOnSheet(gl_FragCoord.xy)), 0.0);
  return vec3((v_flow.xy - wind - flow.xy) * grip, v_flow.z) * share * (1.0 - smoothstep(0.6, 1.2, apart));
}

void main() {
  if (stroke_isBody > 0.0) {
    o_smoke = vec4(0.0);
    o_flow = vec4(bodyFlow(), 0.0);
    return;
  }
  // One stroke fades out exactly as the next fades in, so a trail has no beads at any speed.
  float share = (smoothstep(-1.0, 1.0, v_place.x) - smoothstep(-1.0, 1.0, v_place.x - v_length)) * bump(v_place.y) * v_strength;
  o_smoke = v_smoke * share;
  // It sputters, so the trail swells in puffs and not as a tube. On average these change nothing.
  vec3 sputter = 2.0 * valueNoise(v_sputter).xyz - 1.0;
  vec2 kick = sputter.xy * 1.2 * v_flow.z / v_meters;
  o_flow = vec4(vec3(v_flow.xy + kick, v_flow.z * (1.0 + 0.6 * sputter.z)) * share, o_smoke.a * v_beforeSheet);
}
#endif
