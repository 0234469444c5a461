// A particle that is stored nowhere: it follows from its number, its layer, and its emitter's key at its birth.
#include "frame.glsl"
#include "noise.glsl"

uniform sampler2D u_emitters;

#ifdef VERTEX
struct Particle {
  int layer;     // its first texel
  float age;
  float life;    // 0 if it is not to be drawn
  float scale;
  vec3 start;
  vec3 velocity;
  vec3 blown;    // how far the air has moved since its birth
  vec2 look;     // its key's size and opacity
  vec4 chance;
};

vec4 layerTexel(int layer, int part) {
  return texel(u_emitters, layer + part);
}

// (1 - exp(-x)) / x, which is 1 at 0.
float kept(float x) {
  return abs(x) < 0.1 ? 1.0 - x * (1.0 - x * (1.0 - x / 4.0) / 3.0) / 2.0 : (1.0 - exp(-x)) / x;
}

// The way that a push of 1 gives against drag, while the push fades at its own rate. Either rate may be 0, or both equal.
float pushed(float drag, float fading, float age) {
  float middle = 0.5 * (drag + fading) * age;
  float apart = max(0.5 * abs(drag - fading) * age, 0.02);
  return age * age * (kept(middle - apart) - kept(middle + apart)) / (2.0 * apart);
}

// Solves v' = drag (wind - v) - gravity + buoyancy exp(-cooling t), with the mean wind of its life.
vec3 placeAt(Particle particle, float age) {
  vec4 forces = layerTexel(particle.layer, 3);  // drag, gravity, buoyancy, cooling
  vec2 wobble = layerTexel(particle.layer, 2).zw;
  float coasted = kept(forces.x * age);
  float rise = forces.z * pushed(forces.x, forces.w, age) - forces.y * pushed(forces.x, 0.0, age);
  vec3 strayed = valueNoise(vec2(age * wobble.y * 2.0, 0.0) + floor(particle.chance.xy * NOISE_SIZE)).xyz * 2.0 - 1.0;
  vec3 own = particle.velocity * age * coasted + vec3(0.0, rise, 0.0) + strayed * wobble.x * pow(age / particle.life, 0.7);
  return particle.start + particle.scale * own + particle.blown * (age / max(particle.age, 1e-5)) * (1.0 - coasted);
}

vec3 onCap(float cosine, float turn) {
  return vec3(sqrt(max(1.0 - cosine * cosine, 0.0)) * vec2(cos(2.0 * PI * turn), sin(2.0 * PI * turn)), cosine);
}

void launch(inout Particle particle, float rotation, float speed, vec4 chance) {
  vec4 aim = layerTexel(particle.layer, 1);
  vec2 source = layerTexel(particle.layer, 2).xy;  // shape, radius
  vec3 axis = vec3(mat2(cos(rotation), sin(rotation), -sin(rotation), cos(rotation)) * aim.xy, aim.z);
  vec3 across = normalize(cross(axis, abs(axis.z) < 0.9 ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0)));
  mat3 frame = mat3(across, cross(axis, across), axis);
  particle.velocity = frame * onCap(mix(1.0, aim.w, chance.x), chance.y) * speed;
  bool isDisc = source.x == 1.0;
  vec3 off = onCap(isDisc ? 0.0 : 2.0 * particle.chance.z - 1.0, chance.w) * pow(chance.z, isDisc ? 0.5 : 1.0 / 3.0);
  particle.start += frame * off * (source.x > 0.0 ? source.y * particle.scale : 0.0);
}

// The `slot`th oldest of a run.
Particle loadParticle(int run, float slot) {
  vec4 where = texel(u_emitters, run);       // first key, keys, layer, which counter its births follow
  vec4 births = texel(u_emitters, run + 1);  // the oldest one's number, the counter at its birth, from one to the next, seed
  vec4 limits = texel(u_emitters, run + 2);  // born from, born until, how many
  int counter = int(where.w);
  float bornAt = births.y + slot * births.z;
  int low = 0;
  for (int high = int(where.y) - 1; high - low > 1;) {
    int middle = (low + high) / 2;
    if (texel(u_emitters, int(where.x) + middle * int(KEY_TEXELS))[counter] < bornAt) low = middle;
    else high = middle;
  }
  int before = int(where.x) + low * int(KEY_TEXELS);
  int after = before + int(KEY_TEXELS);
  vec4 early = texel(u_emitters, before);
  vec4 late = texel(u_emitters, after);
  float share = counter == 2 ? 1.0 : clamp((bornAt - early[counter]) / max(late[counter] - early[counter], 1e-9), 0.0, 1.0);
  vec4 place = mix(texel(u_emitters, before + 1), texel(u_emitters, after + 1), share);
  vec4 moved = mix(texel(u_emitters, before + 2), texel(u_emitters, after + 2), share);
  vec4 numbers = mix(texel(u_emitters, before + 3), texel(u_emitters, after + 3), share);

  uvec2 seed = uvec2(uint(births.x + slot) & 0x3fffffu, uint(births.w) + (counter == 0 ? 0u : 977u * uint(late.w)));
  vec4 chance = hash(seed);
  int layer = int(where.z);
  vec4 span = layerTexel(layer, 0);  // life and speed, each with its jitter
  float born = mix(early.x, late.x, share);
  bool isDrawn = slot < limits.z && born >= limits.x && born < limits.y;
  vec3 blown = vec3(moved.x, 0.0, moved.y) * layerTexel(layer, 4).w;
  float life = isDrawn ? span.x * (1.0 - span.y * chance.x) : 0.0;
  Particle particle = Particle(layer, -born, life, place.w, place.xyz, vec3(0.0), blown, numbers.yz, hash(seed + uvec2(0u, 0x800000u)));
  launch(particle, moved.z, numbers.x * span.z * (1.0 - span.w * chance.y), hash(seed + uvec2(0u, 0x1000000u)));
  return particle;
}

// Its colour, and how strongly that glows.
vec4 colorAt(int layer, float lived) {
  vec4 times = layerTexel(layer, 7);
  int key = lived < times.y ? 0 : lived < times.z ? 1 : 2;
  float share = clamp((lived - times[key]) / max(times[key + 1] - times[key], 1e-6), 0.0, 1.0);
  return mix(layerTexel(layer, 8 + key), layerTexel(layer, 9 + key), share);
}
#endif
