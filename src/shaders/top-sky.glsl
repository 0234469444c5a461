// How much of the sky the ground of a plan sees. The variant COARSE looks, and the plain one adds what walls bounce.
#include "lib/frame.glsl"
#include "lib/plan.glsl"
#include "lib/screen.glsl"

uniform sampler2D u_coarsePlanSky;  // the share times its weight, and that weight, which is 0 in a wall
uniform sampler2D u_roofs;

#ifndef VERTEX
out vec4 o_sky;

const float BEARINGS = 24.0;
const float STEPS = 24.0;
const float WALL_ALBEDO = 0.3;

// A level surface takes its light evenly by the sine squared of the angle up, so that is cut into 32 bits.
uint bitsBelow(float height, float run) {
  float bits = round(32.0 * height * height / (height * height + run * run));
  return bits > 31.0 ? 0xffffffffu : (1u << uint(bits)) - 1u;
}

float shareOfBits(uint bits) {
  bits -= (bits >> 1) & 0x55555555u;
  bits = (bits & 0x33333333u) + ((bits >> 2) & 0x33333333u);
  return float((((bits + (bits >> 4)) & 0x0f0f0f0fu) * 0x01010101u) >> 24) / 32.0;
}

float skyAlong(vec2 place, vec2 heading) {
  uint hidden = 0u;
  float near = 1e-3;
  for (float i = 1.0; i <= STEPS; i++) {
    float far = PLAN_MARGIN * (i / STEPS) * (0.15 + 0.85 * i / STEPS);
    vec3 here = PLAN_METERS * onPlan(u_plan, place + heading * 0.5 * (near + far)).rgb;
    hidden |= bitsBelow(here.r, near);
    if (here.g > 0.0) hidden |= bitsBelow(here.g, near) & ~bitsBelow(PLAN_CEILING - here.b, far);
    near = far;
  }
  return 1.0 - shareOfBits(hidden);
}

vec2 headingOf(float bearing) {
  return vec2(cos(2.0 * PI * bearing / BEARINGS), sin(2.0 * PI * bearing / BEARINGS));
}

vec2 coarseAt(vec2 place) {
  return textureLod(u_coarsePlanSky, (place - u_planArea.xy) / u_planArea.zw, 0.0).rg;
}

// Walls are taken to be as bright as the ground before them. Each way ends at the first wall.
float meanSkyRound(vec2 place) {
  vec2 sum = vec2(0.0, 1e-3);
  for (float bearing = 0.5; bearing < BEARINGS; bearing += 2.0) {
    for (float run = 0.3; run < 3.0; run += 0.45) {
      vec2 there = coarseAt(place + run * headingOf(bearing));
      if (there.g < 0.9) break;
      sum += there;
    }
  }
  return sum.r / sum.g;
}

void main() {
  vec2 place = u_planArea.xy + v_uv * u_planArea.zw;
  vec4 plan = onPlan(u_plan, place);
#ifdef COARSE
  float sum = 0.0;
  for (float bearing = 0.5; bearing < BEARINGS && plan.r == 0.0; bearing++) sum += skyAlong(place, headingOf(bearing));
  o_sky = vec4(sum / BEARINGS, float(plan.r == 0.0), 0.0, 1.0);
#else
  vec2 own = coarseAt(place);
  float sky = own.g > 0.0 ? own.r / own.g : 0.5;
  if (sky < 0.95) sky += (1.0 - sky) * WALL_ALBEDO * meanSkyRound(place);
  float roof = onPlan(u_roofs, place).r;
  o_sky = vec4(max(sky, 0.004), plan.r, roof, max(max(plan.r, plan.g), roof));
#endif
}
#endif
