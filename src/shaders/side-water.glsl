// Water seen from the side, as through a pane: what lies in it bent and tinted, and the bank mirrored under its line.
#include "lib/tiles-behind.glsl"
#include "records/side-water.glsl"

uniform sampler2D u_strips;
uniform float u_worldY;  // the height that the camera's space counts from, wrapped as u_phase is

varying float v_along;

#ifdef VERTEX
void main() {
  loadStripRecord(u_strips, quadIndex());
  vec2 corner = quadCorner();
  float top = max(strip_tops.x, strip_tops.y) + 2.0 * u_frame.w;
  v_along = corner.x;
  v_world = vec3(mix(strip_span.x, strip_span.y, corner.x), mix(min(strip_floors.x, strip_floors.y), top, corner.y), strip_z);
  gl_Position = clipFromWorld(v_world);
}
#else
out vec4 o_color;

// In metres: how far behind the pane things are taken to be, how far down the mirror shows, and how far light reaches.
const float THICKNESS = 1.3;
const float MIRROR_DEPTH = 1.5;
const float RING_BAND = 0.42;
const float LIGHT_REACH = 3.5;
const float BUBBLE_SPACING = 0.4;
// What any water hides of what is in it: at the top, and for each metre down.
const vec2 VEIL = vec2(0.16, 0.1);

vec2 levelPlace() {
  return vec2(levelX(), v_world.y + u_worldY);
}

vec3 pictureAtPlace(vec2 place) {
  if (isOnGrid()) place = v_world.xy + pixelMeters() * round((place - v_world.xy) / pixelMeters());
  return pictureAt(0.5 + 0.5 * clipFromWorld(vec3(place, v_world.z)).xy);
}

// Pixel art has a few shades of each thing.
float banded(float share, float bands) {
  return isOnGrid() ? floor(share * bands + 0.5) / bands : share;
}

// The net of light that waves focus, where two drifting noises meet.
float caustics(vec2 place) {
  float time = u_phase.y;
  vec4 first = valueNoise(place * vec2(1.5, 2.0) + vec2(0.25 * time, 0.0));
  vec4 second = valueNoise(place.yx * vec2(2.5, 2.0) + first.ba - vec2(0.25 * time, 0.5 * time));
  // It comes and goes in patches, as the waves above it do.
  return (1.0 - smoothstep(0.0, 0.14, abs(first.r - second.g))) * smoothstep(0.2, 0.75, valueNoise(0.5 * place + 0.25 * time).a);
}

// They lean away from the light, less steeply under water than above it.
float shafts(vec2 place, float depth, Lit lit) {
  vec2 toLight = mix(lit.direction.xy + vec2(0.0, 0.2), vec2(0.4 + u_beamDirection.x, 1.0), 0.9 * s_place.a);
  float across = place.x + depth * clamp(0.7 * toLight.x / max(toLight.y, 0.3), -0.8, 0.8);
  float wide = valueNoise(vec2(across, 0.25 * u_phase.y)).r;
  float fine = valueNoise(vec2(3.0 * across, 0.5 * u_phase.y + 9.0)).g;
  return smoothstep(0.45, 0.85, 0.6 * wide + 0.4 * fine);
}

float bubbles(vec2 place, float plenty) {
  float column = floor(place.x / BUBBLE_SPACING);
  float speed = 0.5 + 0.25 * floor(4.0 * hash(uvec2(column + 4096.0, 1)).x);
  float height = (place.y - speed * u_phase.y) / BUBBLE_SPACING;
  vec4 chance = hash(uvec2(column + 4096.0, int(floor(height)) & 63));
  vec2 off = (fract(vec2(place.x / BUBBLE_SPACING, height)) - 0.5 - vec2(0.2 * sin(4.0 * u_phase.y + 9.0 * chance.y), 0.0)) * BUBBLE_SPACING;
  float radius = max(0.025 + 0.05 * chance.z * chance.z, 0.6 * pixelMeters());
  return step(chance.x, plenty) * upTo(radius, length(off)) * (1.0 - 0.7 * upTo(radius - max(pixelMeters(), 0.015), length(off)));
}

// What lies in the water, with the light that gets to it and the water before it.
vec3 throughWater(float below, float depth, float churn, Lit lit, vec3 light) {
  vec2 place = levelPlace();
  float calm = strip_ice > 0.0 ? 0.3 : 1.0;
  vec2 bend = vec2(sin(5.0 * place.y + 2.0 * u_phase.y + 2.0 * sin(place.x)), 0.4 * sin(3.0 * place.x - 1.5 * u_phase.y));
  vec2 seen = v_world.xy + bend * calm * (0.045 + 0.08 * churn) * min(4.0 * below, 1.0);
  vec3 behind = pictureAtPlace(vec2(seen.x, max(seen.y, strip_lowest + 0.5 * pixelMeters())));
  float reach = calm * exp(-depth / LIGHT_REACH) * min(3.0 * below + float(strip_rain < 0.0), 1.0);
  vec3 passed = exp(-strip_extinction * (THICKNESS + 0.6 * depth)) * (1.0 - banded(1.0 - exp(-VEIL.x - VEIL.y * depth), 14.0));
  vec3 own = asSeen(underLight(strip_albedo, light * (0.3 + 1.5 * exp(-depth / LIGHT_REACH))), lit);
  vec3 lightThere = asSeen(underLight(exp(-strip_extinction * (2.0 + 0.5 * depth)), light), lit);
  vec3 color = behind * passed + own * (1.0 - passed.g);
  color += (0.7 * behind * passed + 0.07 * lightThere) * banded(caustics(place) * reach, 3.0);
  color += 0.2 * lightThere * banded(shafts(place, depth, lit) * reach, 5.0);
  return mix(color, max(color, 0.6 * lightThere), 0.8 * bubbles(place, (0.006 + 0.6 * churn * exp(-0.6 * below)) * step(strip_ice, 0.0)));
}

vec3 withSurface(vec3 color, float top, float below, float churn, vec3 sheen) {
  float rim = max(THINNEST_RIM, pixelMeters());
  float time = u_phase.y;
  if (strip_ice > 0.0) {
    float grain = valueNoise(vec2(2.0 * levelX() + 6.0 * below, 9.0 * below)).r;
    return mix(color, max(sheen, color), upTo(strip_ice * (1.0 + grain), below) * (0.35 + 0.25 * banded(grain, 3.0) + 0.35 * upTo(rim, below)));
  }
  float sway = (valueNoise(vec2(below * 12.0 + 0.5 * levelX(), 2.0 * time)).b - 0.5) * (0.12 + 0.2 * strip_rain + 0.3 * churn) * min(3.0 * below + 0.3, 1.0);
  vec3 mirrored = WATER_TINT * pictureAtPlace(vec2(v_world.x + sway, top + 1.3 * below + rim));
  float mirror = 1.0 - smoothstep(0.0, MIRROR_DEPTH, below);
  color = mix(color, mirrored, 0.55 * banded(mirror * mirror, 6.0) * (1.0 - 0.6 * churn));
  // Streaks go with the current, at one of a few speeds, so that they do not jump as it changes.
  float drift = 0.25 * time + sign(strip_flow) * time * (abs(strip_flow) > 1.5 ? 3.0 : step(0.25, abs(strip_flow)));
  float streaks = valueNoise(vec2(2.0 * (levelX() - drift), 10.0 * below)).a;
  float foam = upTo(rim + 0.45 * churn * streaks * streaks, below) * smoothstep(0.05, 0.4, churn);
  float shine = upTo(rim, below) * (0.55 + 0.4 * smoothstep(0.4, 0.7, streaks)) + 0.18 * upTo(2.5 * rim, below);
  shine = max(shine, 0.3 * smoothstep(0.7, 0.82, streaks) * upTo(RING_BAND, below));
  if (below < RING_BAND && strip_rain > 0.0) shine = max(shine, 0.75 * rings(below, RING_BAND, strip_rain));
  return mix(color, max(sheen, color), min(max(shine, 0.85 * foam), 1.0));
}

void main() {
  float floorY = mix(strip_floors.x, strip_floors.y, v_along);
  float top = mix(strip_tops.x, strip_tops.y, v_along);
  // A sheet that runs is never too thin to be seen.
  if (abs(strip_flow) > 0.1 && top > floorY) top = max(top, floorY + pixelMeters());
  float cover = upTo(top, v_world.y) * step(floorY, v_world.y);
  if (cover == 0.0) discard;
  float below = max(top - v_world.y, 0.0);
  float depth = strip_rain < 0.0 ? max(strip_level - v_world.y, 0.0) : below;
  float churn = mix(strip_churn.x, strip_churn.y, v_along);
  Lit lit = litAbove(0.0);
  vec3 color = throughWater(below, depth, churn, lit, max(lit.light, 0.0) + lightHere(u_openLight));
  if (strip_rain >= 0.0 && below < MIRROR_DEPTH) color = withSurface(color, top, below, churn, sheenIn(lit));
  o_color = vec4(color, 1.0) * cover;
}
#endif
