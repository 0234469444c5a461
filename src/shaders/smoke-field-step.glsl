// One step of the smoke field, for the tiles near smoke: it is carried, swirled, swollen, blurred and thinned.
#include "lib/smoke-field.glsl"

uniform sampler2D u_smokeSwirls;
uniform vec4 u_smokeEddies;  // how far they have drifted, and the shares of their two patterns

varying float v_windX;  // 10 m up, with its gust

#ifdef VERTEX
void main() {
  vec2 at = placeInTile(quadCorner());
  vec2 middle = placeInTile(vec2(0.5));
  v_windX = u_smokeWind.x * gustAt(worldOnSheet(at).x);
  middle.x -= u_smokeWind.x * windShareAt(worldOnSheet(middle)) * u_smokeStep.x / u_smokeSheet.w;
  gl_Position = isSmokeNear(placeLastStep(middle)) ? vec4(at / u_smokeShape.xy * 2.0 - 1.0, 0.0, 1.0) : NOWHERE;
}
#else
layout(location = 0) out vec4 o_smoke;
layout(location = 1) out vec4 o_flow;

const float DRAG_SECONDS = 0.18;
const float PRESSURE_SECONDS = 0.45;
const float CALM_PRESSURE = 0.1;  // m²/s; at this, half the swirl is held back
const float RISE_SPEED = 0.3;
const float FASTEST_FLOW = 30.0;

// Diffusivities, in m²/s.
const float ENTROPY = 0.003;
const float BLUR_PER_PRESSURE = 0.03;
const float FLOW_BLUR = 0.02;

vec2 eddies(vec2 meters, float across) {
  vec4 flows = 4.0 * textureLod(u_smokeSwirls, meters / across, 0.0) - 2.0;
  return flows.xy * u_smokeEddies.z + flows.zw * u_smokeEddies.w;
}

vec2 swirlAt(vec2 at) {
  vec2 meters = patternMeters(at) - u_smokeEddies.xy;
  return 0.42 * eddies(meters, SMOKE_PATTERN_METERS / 12.0) + 0.42 * eddies(meters, SMOKE_PATTERN_METERS / 35.0)
    + 0.22 * eddies(meters, SMOKE_PATTERN_METERS / 87.0);
}

// Catmull-Rom in five fetches. A plain filtered one, sixty times a second, would wipe out every curl.
vec4 sharpSmokeAt(vec2 at) {
  vec2 first = floor(at - 0.5) + 0.5;
  vec2 t = at - first;
  vec2 before = -0.5 * t * (1.0 - t) * (1.0 - t);
  vec2 after = -0.5 * t * t * (1.0 - t);
  vec2 inner = 1.0 - before - after;
  vec2 middle = first + t * (0.5 + t * (2.0 - 1.5 * t)) / inner;
  vec4 sum = smokeAt(middle) * (1.0 - before.x - after.x - before.y - after.y);
  sum += smokeAt(vec2(first.x - 1.0, middle.y)) * before.x + smokeAt(vec2(first.x + 2.0, middle.y)) * after.x;
  sum += smokeAt(vec2(middle.x, first.y - 1.0)) * before.y + smokeAt(vec2(middle.x, first.y + 2.0)) * after.y;
  return clamp(sum, 0.0, max(sum.a, 0.0));
}

// The share of the mean of four neighbours that spreads a thing as a diffusivity would.
float blurShare(float diffusivity, float reachMeters) {
  return min(4.0 * diffusivity * u_smokeStep.x / (reachMeters * reachMeters), 0.8);
}

vec4 thinned(vec4 smoke) {
  float kept = exp(-u_smokeStep.x / SMOKE_FADE_SECONDS);
  float left = clamp(smoke.a * kept - SMOKE_LOSS_PER_SECOND * u_smokeStep.x, 0.0, THICKEST_SMOKE);
  return smoke * (left / max(smoke.a, 1e-6));
}

// Where the smoke at a texel comes from. Smoke off the sheet's depth has a parallax of its own.
vec2 originOf(vec2 at, float cell) {
  vec2 from = placeLastStep(at);
  from.x -= v_windX * windShareAt(worldOnSheet(at)) * u_smokeStep.x / cell;
  vec4 flow = flowAt(from);
  if (u_smokeStep.z != 0.0) {
    float z = u_smokeSheet.z + beforeSheet(flow.w, smokeAt(from).a);
    from.x -= u_smokeStep.z * (1.0 - spreadAt(u_smokeSheet.z) / max(spreadAt(z), NEAREST_SPREAD)) / cell;
  }
  return from - flow.xy * u_smokeStep.x / cell;
}

void main() {
  float seconds = u_smokeStep.x;
  float cell = u_smokeSheet.w / u_smokeFrom.z;
  vec2 from = originOf(gl_FragCoord.xy, cell);
  float reach = max(1.0, 0.07 / cell);
  vec2 way = vec2(reach, 0.0);
  vec4 right = flowAt(from + way), left = flowAt(from - way), above = flowAt(from + way.yx), below = flowAt(from - way.yx);
  vec4 flowRound = 0.25 * (right + left + above + below);
  vec4 smokeRound = 0.25 * (smokeAt(from + way) + smokeAt(from - way) + smokeAt(from + way.yx) + smokeAt(from - way.yx));
  vec3 flow = mix(flowAt(from).xyz, flowRound.xyz, blurShare(FLOW_BLUR, reach * cell));

  // Where the flow parts, the same smoke covers more room.
  float perMeter = 0.5 / (reach * cell);
  float swelling = clamp((right.x - left.x + above.y - below.y) * perMeter * seconds, -0.3, 1.0);
  vec4 smoke = smokeRound;
  if (smoke.a > 0.0) smoke = mix(sharpSmokeAt(from), smoke, blurShare(ENTROPY + BLUR_PER_PRESSURE * flow.z, reach * cell));
  bool isOnSheet = all(greaterThan(from, vec2(1.0))) && all(lessThan(from, u_smokeShape.xy - 1.0));
  o_smoke = isOnSheet ? thinned(smoke * exp(-swelling)) : vec4(0.0);

  vec2 downhill = vec2(left.z - right.z, below.z - above.z) * perMeter;
  vec2 wanted = downhill + swirlAt(gl_FragCoord.xy) * CALM_PRESSURE / (CALM_PRESSURE + flow.z) + vec2(0.0, RISE_SPEED);
  vec2 velocity = clamp(mix(wanted, flow.xy, exp(-seconds / DRAG_SECONDS)), -FASTEST_FLOW, FASTEST_FLOW);
  float before = beforeSheet(flowRound.w, smokeRound.a) - u_smokeFrom.w;
  o_flow = vec4(velocity, min(flow.z * exp(-seconds / PRESSURE_SECONDS), 1000.0), clamp(before * o_smoke.a, -3e4, 3e4));
  if (!isSound(smoke) || !isSound(flowRound) || !isSound(o_flow)) o_smoke = o_flow = vec4(0.0);
}
#endif
