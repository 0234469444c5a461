// The walls and roofs of top maps round the frame, as maps over x and z. Heights are kept as shares of PLAN_METERS.

// The top of what stands on the ground; the top of what hangs over it; and how far that one's underside is below PLAN_CEILING.
uniform sampler2D u_plan;
// The share of the sky on the ground; the top of what stands there; of a roof over it; and of either or of an outline.
uniform sampler2D u_planSky;
uniform vec4 u_planArea;    // its least x and z, and its size
uniform vec3 u_planLimits;  // the height of the highest thing, the share of daylight that passes anyway, and a texel's side

vec4 onPlan(sampler2D map, vec2 place) {
  vec2 uv = (place - u_planArea.xy) / u_planArea.zw;
  return uv == fract(uv) ? texelFetch(map, ivec2(uv * vec2(textureSize(map, 0))), 0) : vec4(0.0);
}

// Moves a point off the face that it lies on. A painted top that is higher than it shows goes up to its true height.
vec3 clearOfPlan(vec3 world) {
  world.z += 1.2 * u_planLimits.z;
  vec4 here = PLAN_METERS * onPlan(u_planSky, world.xz);
  if (abs(world.y - FLAT_TOP) < -0.5 * FLAT_TOP) world.y = here.a;
  else if (world.y > 0.01) world.y = max(world.y, here.g);
  return world + vec3(0.0, 0.03, 0.0);
}

float skyOnPlan(vec3 world) {
  world = clearOfPlan(world);
  vec4 here = onPlan(u_planSky, world.xz);
  if (here == vec4(0.0) || (here.a > 0.0 && world.y >= PLAN_METERS * here.a)) return 1.0;
  return world.y < PLAN_METERS * here.b ? here.r : mix(here.r, 1.0, smoothstep(0.0, u_planLimits.x, world.y));
}

// Whether anything over a place lies between two heights.
bool isInPlan(vec2 place, float low, float high) {
  vec3 here = PLAN_METERS * onPlan(u_plan, place).rgb;
  return low < here.r || (low < here.g && high > PLAN_CEILING - here.b);
}

// The share of the light from far off that comes along a way. Long shadows fade, since the plan ends somewhere.
float distantPastPlan(vec3 from, vec3 way) {
  float run = length(way.xz) + 1e-4;
  float slope = max(way.y / run, 1e-3);
  // A wall turns into its own shade as a whole, and not from its middle outward.
  float wallTop = PLAN_METERS * onPlan(u_planSky, from.xz - vec2(0.0, 2.4 * u_planLimits.z)).a;
  bool isBehind = way.z < 0.0 && from.y > 0.1 && from.y < wallTop && onPlan(u_planSky, from.xz).b == 0.0;
  float turned = isBehind ? 1.0 - smoothstep(0.0, 0.35, -way.z / run) : 1.0;
  if (isBehind) way.z = 0.0;
  float last = min(PLAN_MARGIN, (u_planLimits.x - from.y) / slope);
#ifdef VOLUME
  float stride = max(4.0 * u_planLimits.z, last / 16.0);
#else
  float stride = max(1.5 * u_planLimits.z, last / 64.0);
#endif
  for (float at = 0.0; at < last; at += stride) {
    float low = from.y + slope * at;
    if (isInPlan(from.xz + way.xz * (at / run), low, low + slope * stride)) return turned * smoothstep(0.7 * PLAN_MARGIN, PLAN_MARGIN, at);
  }
  return turned;
}
