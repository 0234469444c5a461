// The crowns of the drops that land without being simulated. Each quad shows one after another, at a new place each time.
#include "lib/cover.glsl"
#include "lib/drop-light.glsl"
#include "lib/surfaces.glsl"

uniform sampler2D u_cover;
uniform vec3 u_rainMin;
uniform vec3 u_rainSize;
uniform vec2 u_crowns;  // the camera's x as a share of the box, and how opaque they are

varying vec2 v_place;  // in crown radii, from where it landed
flat varying vec4 v_color;
flat varying float v_age;  // from 0 to 1
flat varying float v_chance;
flat varying float v_blur;

const float CROWNS_PER_SECOND = 6.0;

#ifdef VERTEX
// From the side: moves a foot to where its rain lands, and returns whether that is in sight and no wall or edge.
bool landsOnFloor(inout vec3 foot) {
  float x = u_coverArea.x + (foot.x - u_rainMin.x) / u_rainSize.x * u_coverArea.z;
  foot = vec3(landingOf(u_cover, x), 0.5);
  vec2 across = landingOf(u_cover, x + 0.08) - landingOf(u_cover, x - 0.08);
  return foot.y > u_rainMin.y && foot.y < u_rainMin.y + u_rainSize.y && abs(across.y) < 1.5 * across.x;
}

#ifdef OVER_PLAN
// Lifts a foot onto what shows in its place, and returns whether that is level and no pond.
bool landsOnRelief(inout vec3 foot) {
  vec4 relief = textureLod(u_relief, 0.5 + 0.5 * clipFromWorld(foot).xy, 0.0);
  foot.yz += PLAN_METERS * relief.r + 0.02;
  return relief.g == 0.0 && relief.b <= 0.0;
}
#endif

void main() {
  float time = u_phase.y * CROWNS_PER_SECOND + fract(float(quadIndex()) * 0.618034);
  vec4 chance = hash(uvec2(quadIndex(), int(time) + 7));
  vec3 foot = u_rainMin + u_rainSize * vec3(fract(chance.x - u_crowns.x), 0.0, chance.y);
  if (IS_TOP) foot.z = u_rainMin.z + mod(foot.z - 2.0 * u_rainMin.z, u_rainSize.z);
  Level level = levelAt(foot.x);
  foot.y = level.height;
  gl_Position = NOWHERE;
#ifdef FROM_THE_SIDE
  if (!landsOnFloor(foot)) return;
#else
#ifdef OVER_PLAN
  if (!landsOnRelief(foot)) return;
#endif
  if (isCovered(u_cover, foot + vec3(0.0, 0.05, 0.0))) return;
#endif
  if (fract(chance.w * 17.0) >= level.rainShare) return;

  float radius = CROWN_RADIUS * (0.55 + 0.9 * chance.z * chance.z) * (IS_SIDE ? 2.0 : 1.0);
  // A crown of a pixel or two would read as a snowflake, so pixel art has fewer and larger ones.
  float lineMeters = IS_FLAT ? max(u_frame.w, 2.0 * u_frame.y / SIDE_ROWS) : u_frame.w;
  float leastRadius = (IS_TOP ? 2.8 : 4.5) * lineMeters * spreadAt(foot.z);
  float enlarged = drawsLines() ? max(leastRadius / radius, 1.0) : 1.0;
  if (fract(chance.w * 43.0) * (IS_SIDE ? sqrt(enlarged) : IS_TOP ? 2.0 * enlarged : enlarged * enlarged) > 1.0) return;
  radius *= enlarged;
  float blur = length(vec2(0.55 * u_frame.w, 0.5 * blurAt(foot.z))) * spreadAt(foot.z) / radius;
  v_age = fract(time);
  v_chance = chance.w;
  v_blur = blur;
  v_place = (quadCorner() * 2.0 - 1.0) * (vec2(1.2, 0.8) + 2.0 * blur) + vec2(0.0, 0.7);
  float lean = drawsLines() ? 0.0 : 1.2 * u_rainLean.x;
  vec3 world = foot + radius * vec3(v_place.x + lean * v_place.y, v_place.y, 0.0);
  gl_Position = vec4(clipFromWorld(world).xy, depthAt(foot.z + (IS_SIDE ? 0.0 : 2.0 * blur * radius / u_projection.y)), 1.0);
  vec3 toEye = towardEye(frameFromWorld(foot));
  v_color = vec4(dropColor(foot + vec3(0.0, 0.05, 0.0), toEye) * 1.4, 0.35) * u_crowns.y * transmittance(foot, eyeFrom(foot, toEye));
}
#else
out vec4 o_color;

const float DROPLET = 0.03;

// In pixel art a splash is a ring on the ground, a pixel thick, which grows.
float ringCover(float age) {
  vec2 place = (v_place - vec2(0.0, 0.25)) * vec2(1.0, 2.0);
  float gap = abs(length(place) - mix(0.3, 1.2, age)) / length(normalize(place + 1e-4) * vec2(1.0, 2.0));
  return 0.17 * step(gap, 0.8 * v_blur);
}

// From the side it is a short dash, and then a pixel thrown either way.
float dotsCover(float age) {
  vec2 place = abs(vec2(v_place.x, v_place.y - (0.15 + (0.6 + 3.6 * v_chance) * age * (1.0 - 0.8 * age))));
  place.x = abs(place.x - age * (0.6 + 0.5 * fract(7.0 * v_chance)));
  return 0.45 * step(max(place.x, place.y), max(0.95 * v_blur, 0.075));
}

// Droplets fly up from where it landed. Blur widens and dims them, so their light stays the same.
void main() {
  float age = v_age;
  float width = length(vec2(DROPLET, v_blur));
  float cover = 0.0;
  for (float i = 0.0; i < 6.0; i++) {
    vec2 chance = fract(v_chance * (vec2(13.0, 29.0) + i * vec2(37.7, 17.3)));
    vec2 speed = vec2(2.2 * chance.x - 1.1, 1.2 + 2.6 * chance.y);
    vec2 tip = vec2(speed.x * age, speed.y * age * (1.0 - 0.75 * age));
    vec2 trail = -0.1 * vec2(speed.x, speed.y * (1.0 - 1.5 * age));
    float gap = length(v_place - tip - trail * clamp(dot(v_place - tip, trail) / (dot(trail, trail) + 1e-6), 0.0, 1.0));
    cover += (1.0 - smoothstep(0.0, 2.0 * width, gap)) * DROPLET / width * (length(trail) + 2.0 * DROPLET) / (length(trail) + 2.0 * width);
  }
  // The flash of the impact itself, flat on the ground.
  cover += max(0.0, 1.0 - 5.0 * age) * max(0.0, 1.0 - length(v_place / (vec2(0.3, 0.06) + 2.0 * v_blur))) * 0.2 / (0.1 + 2.0 * v_blur);
#ifdef FROM_THE_SIDE
  if (drawsLines()) cover = dotsCover(age);
#else
  if (drawsLines()) cover = ringCover(age);
#endif
  o_color = v_color * min(2.0 * cover, 1.5) * (1.0 - age * age);
}
#endif
