// The particles of one layer of an effect: when and how each is born, and how it flies. Places are from the layer's origin.
#include "../records/swarm.glsl"
#include "level.glsl"
#include "noise.glsl"
#include "solid.glsl"

uniform sampler2D u_swarms;
uniform sampler2D u_rowSwarms;  // for each row of the pool: its swarm, and which of that swarm's rows it is
uniform sampler2D u_poolPlaces;
uniform sampler2D u_poolSpeeds;
uniform vec3 u_poolClock;  // seconds since the last step, those of a tick, and how far the picture is behind the tick

struct Particle {
  bool isAlive;
  float age;
  float life;
  vec4 chance;  // for its look
  uvec2 key;
  vec3 place;
  vec3 velocity;
  float turn;   // the way that it has tumbled through, in metres
};

// A sprite is this thick to what comes at its edge, each way, in metres.
const float SPRITE_REACH = 0.25;

// The share of its speed along a surface that a bounce leaves, and how fast sliding slows it, in m/s².
const float GRIP = 0.75;
const float SLIDING = 6.0;

bool isPuff() {
  return swarm_kind == PARTICLE_SMOKE || swarm_kind == PARTICLE_FIREBALL;
}

// Evenly over the cap of a sphere.
vec3 wayInCone(vec4 aim, vec2 chance) {
  vec3 side = normalize(cross(aim.xyz, abs(aim.z) < 0.9 ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0)));
  float along = mix(1.0, aim.w, chance.x);
  float angle = 2.0 * PI * chance.y;
  return aim.xyz * along + (side * cos(angle) + cross(aim.xyz, side) * sin(angle)) * sqrt(max(1.0 - along * along, 0.0));
}

// As it was born, with its age at the last tick.
Particle particleOf(float index) {
  Particle it;
  float count = swarm_count;
  it.age = swarm_roundAge - swarm_roundSeconds * index / count;
  float turnOfBirth = swarm_round;
  if (it.age < 0.0 && swarm_rounds > 0.0) {
    it.age += swarm_roundSeconds;
    turnOfBirth = mod(turnOfBirth + swarm_rounds - 1.0, swarm_rounds);
  }
  it.key = uvec2(uint(index) + 4096u * uint(turnOfBirth), uint(swarm_seed) * 4u);
  vec4 way = hash(it.key);
  vec4 spot = hash(it.key + uvec2(0u, 1u));
  it.chance = hash(it.key + uvec2(0u, 2u));
  it.life = swarm_life * (1.0 - 0.5 * swarm_jitter * way.w);
  it.isAlive = index < count && it.age >= swarm_youngest && it.age <= swarm_oldest + 1e-4 && it.age < it.life + u_poolClock.y;

  float speed = 1.0 - swarm_jitter * way.z;
  float jets = swarm_jets;
  if (jets > 0.0) {
    // A finger is a file of particles at rising speeds, which taper to its tip.
    float finger = mod(index + 0.5, jets) - 0.5;
    vec4 own = hash(uvec2(uint(finger + 0.5) + 4096u * uint(turnOfBirth), it.key.y + 3u));
    float rank = (floor((index + 0.5) / jets) + 1.0) / ceil(count / jets);
    way.xy = vec2(own.x, (finger + own.y) / jets) + 0.012 * (way.xy - 0.5);
    speed = (1.0 - swarm_jitter * own.z) * mix(0.25, 1.0, rank);
    it.chance.x = rank;
    it.life = swarm_life * (1.0 - 0.5 * swarm_jitter * own.w) * mix(1.0, 0.6, rank);
  }
  it.velocity = swarm_velocity + wayInCone(swarm_cone, way.xy) * swarm_speed * speed;
  it.place = wayInCone(vec4(0.0, 1.0, 0.0, -1.0), spot.xy) * swarm_radius * pow(spot.z, 1.0 / 3.0);
  it.turn = 0.0;
  return it;
}

// Exact under a steady pull and wind, for a step of any length. The series holds where the drag is too slight to divide by.
void coast(inout Particle it, float drag, float pull, vec3 wind, float seconds) {
  float k = drag * seconds;
  float ofSpeed = k < 0.05 ? 1.0 - k / 2.0 + k * k / 6.0 : (1.0 - exp(-k)) / k;
  float ofPlace = k < 0.05 ? 0.5 - k / 6.0 + k * k / 24.0 : (1.0 - ofSpeed) / k;
  vec3 push = drag * (wind - it.velocity) - vec3(0.0, pull, 0.0);
  it.place += (it.velocity + push * seconds * ofPlace) * seconds;
  it.velocity += push * seconds * ofSpeed;
}

void rebound(inout Particle it, vec3 normal, float bounce, float seconds) {
  float into = min(dot(it.velocity, normal), 0.0);
  vec3 along = it.velocity - into * normal;
  bool isSliding = into > -max(0.4, 15.0 * seconds);
  along *= bounce == 0.0 ? 1.0 : isSliding ? max(0.0, 1.0 - SLIDING * seconds / (length(along) + 1e-6)) : GRIP;
  it.velocity = along - (isSliding ? 0.0 : bounce * into) * normal;
}

bool isInSprite(vec3 world) {
  return abs(spriteZAt(frameFromWorld(world)) - world.z) < SPRITE_REACH;
}

// Out of the outline of a sprite, from a place just inside it.
vec3 outOfSprite(vec3 world, vec3 back) {
  vec3 sum = 0.1 * back;
  for (int i = 0; i < 8; i++) {
    vec3 way = vec3(cos(float(i) * PI / 4.0), sin(float(i) * PI / 4.0), 0.0);
    if (!isInSprite(world + way * (2.0 * u_frame.w + 0.04))) sum += way;
  }
  return normalize(sum);
}

// The normal of whatever drawn thing a way runs into, or 0: the face of a sprite, its outline, or a roof.
vec3 drawnBetween(vec3 from, vec3 to) {
  vec2 frame = frameFromWorld(to);
  vec2 clip = clipFromFrame(frame);
  if (HAS_FLOATS == 0.0 || spreadAt(to.z) < NEAREST_SPREAD || max(abs(clip.x), abs(clip.y)) >= 1.0) return vec3(0.0);
  vec4 surface = surfaceAt(frame);
  if (isSprite(surface)) {
    // Half floats hold a sprite's z only so closely.
    float face = zOf(surface) - 0.002 - 0.001 * abs(surface.r);
    if ((from.z < face) != (to.z < face)) return vec3(0.0, 0.0, sign(from.z - to.z));
    bool isFromBeside = abs(to.z - face) < SPRITE_REACH && abs(spriteZAt(frameFromWorld(from)) - face) > SPRITE_REACH;
    return isFromBeside ? outOfSprite(to, normalize(from - to + 1e-6)) : vec3(0.0);
  }
  if (!isFloor(surface) || u_hasFloorPlanes == 0.0) return vec3(0.0);
  // A plane's z is that of its pixel's middle. Anywhere else in the pixel it would give the wrong height.
  vec2 size = u_pixels.xy;
  vec2 pixel = floor((0.5 + 0.5 * clip) * size);
  vec4 plane = floorAt(ivec2(pixel), frame);
  vec3 onFloor = worldFromFrame(frameFromClip(2.0 * (pixel + 0.5) / size - 1.0), plane.x);
  vec3 normal = normalOfSlope(plane.yz);
  bool isThrough = dot(from - onFloor, normal) > -0.02 && dot(to - onFloor, normal) < 0.0;
  return isThrough && heightOf(onFloor) > 0.2 ? normal : vec3(0.0);
}

void collide(inout Particle it, vec3 before, float seconds) {
  vec3 origin = swarm_origin;
  float bounce = swarm_bounce;
  // Several looks along a long step, or a spark would pass through a lamp post.
  float looks = clamp(ceil(distance(before, it.place) / 0.1), 1.0, 3.0);
  for (float look = 0.0; look < looks; look++) {
    vec3 from = mix(before, it.place, look / looks);
    vec3 normal = drawnBetween(origin + from, origin + mix(before, it.place, (look + 1.0) / looks));
    if (dot(normal, it.velocity) >= 0.0) continue;
    it.place = from;
    rebound(it, normal, bounce, seconds);
    break;
  }
  Level ground = levelAt(origin.x + it.place.x);
  float sunk = ground.height + 0.25 * swarm_size - origin.y - it.place.y;
  if (sunk <= 0.0) return;
  // It met the ground before the step's end, and more slowly. Without this it would gain height with each bounce.
  if (it.velocity.y < 0.0) it.velocity.y = -sqrt(max(it.velocity.y * it.velocity.y - 2.0 * max(swarm_gravity, 0.0) * sunk, 0.0));
  rebound(it, normalOfSlope(vec2(ground.slope, 0.0)), bounce, seconds);
  it.place.y += sunk;
}

// Over the last `seconds` of its age, by ticks if that takes no more than `mostSteps`.
void fly(inout Particle it, float seconds, float mostSteps) {
  float steps = min(ceil(seconds / u_poolClock.y - 0.01), mostSteps);
  for (float i = 0.0; i < steps; i++) {
    float each = seconds / steps;
    float age = it.age - seconds + i * each;
    vec2 inEddies = it.place.xy * (0.8 / swarm_scale) + vec2(mod(swarm_seed, 200.0) + 3.0 * it.chance.y, -0.9 * age);
    vec3 wind = vec3(swarm_wind.x, 0.0, swarm_wind.y) + swarm_swirl * (2.0 * valueNoise(inEddies).xyz - 1.0);
    vec3 before = it.place;
    coast(it, swarm_drag, swarm_gravity, wind, each);
    collide(it, before, each);
    it.turn += distance(before, it.place);
  }
}

void loadParticle(inout Particle it, ivec2 slot) {
  vec4 place = texelFetch(u_poolPlaces, slot, 0);
  it.place = place.xyz;
  it.turn = place.w;
  it.velocity = texelFetch(u_poolSpeeds, slot, 0).xyz;
}
