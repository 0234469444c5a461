// A particle that is stored nowhere: it follows from its number, its layer, and its emitter's key at its birth.
#include "../records/emitter.glsl"
#include "frame.glsl"
#include "noise.glsl"

uniform sampler2D u_emitters;

#ifdef VERTEX
struct Particle {
  float age;
  float life;    // 0 if it is not to be drawn
  float scale;
  vec3 start;
  vec3 velocity;
  vec3 blown;    // how far the air has moved since its birth
  vec2 look;     // its key's size and opacity
  vec4 chance;
};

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
  float coasted = kept(layer_drag * age);
  float rise = layer_buoyancy * pushed(layer_drag, layer_cooling, age) - layer_gravity * pushed(layer_drag, 0.0, age);
  vec3 strayed = valueNoise(vec2(age * layer_wobbleHz * 2.0, 0.0) + floor(particle.chance.xy * NOISE_SIZE)).xyz * 2.0 - 1.0;
  vec3 own = particle.velocity * age * coasted + vec3(0.0, rise, 0.0) + strayed * layer_wobble * pow(age / particle.life, 0.7);
  return particle.start + particle.scale * own + particle.blown * (age / max(particle.age, 1e-5)) * (1.0 - coasted);
}

vec3 onCap(float cosine, float turn) {
  return vec3(sqrt(max(1.0 - cosine * cosine, 0.0)) * vec2(cos(2.0 * PI * turn), sin(2.0 * PI * turn)), cosine);
}

void launch(inout Particle particle, float rotation, float speed, vec4 chance) {
  vec3 axis = vec3(mat2(cos(rotation), sin(rotation), -sin(rotation), cos(rotation)) * layer_aim.xy, layer_aim.z);
  vec3 across = normalize(cross(axis, abs(axis.z) < 0.9 ? vec3(0.0, 0.0, 1.0) : vec3(1.0, 0.0, 0.0)));
  mat3 frame = mat3(across, cross(axis, across), axis);
  particle.velocity = frame * onCap(mix(1.0, layer_cosCone, chance.x), chance.y) * speed;
  bool isDisc = layer_shape == 1.0;
  vec3 off = onCap(isDisc ? 0.0 : 2.0 * particle.chance.z - 1.0, chance.w) * pow(chance.z, isDisc ? 0.5 : 1.0 / 3.0);
  particle.start += frame * off * (layer_shape > 0.0 ? layer_radius * particle.scale : 0.0);
}

// The `slot`th oldest of the run that is loaded, with its layer.
Particle loadParticle(float slot) {
  int counter = int(run_counter);
  float bornAt = run_firstBirth + slot * run_birthStep;
  int low = 0;
  for (int high = int(run_keys) - 1; high - low > 1;) {
    int middle = (low + high) / 2;
    loadKeyRecord(u_emitters, int(run_firstKey), middle);
    if (key_counters[counter] < bornAt) low = middle;
    else high = middle;
  }
  loadKeyRecord(u_emitters, int(run_firstKey), low);
  vec3 early = key_counters;
  loadKeyRecord(u_emitters, int(run_firstKey), low + 1);
  vec3 late = key_counters;
  float share = counter == 2 ? 1.0 : clamp((bornAt - early[counter]) / max(late[counter] - early[counter], 1e-9), 0.0, 1.0);
  loadKeyRest(u_emitters, int(run_firstKey), low, share);

  uvec2 seed = uvec2(uint(run_oldest + slot) & 0x3fffffu, uint(run_seed) + (counter == 0 ? 0u : 977u * uint(key_eventNumber)));
  vec4 chance = hash(seed);
  float born = mix(early.x, late.x, share);
  bool isDrawn = slot < run_count && born >= run_bornBetween.x && born < run_bornBetween.y;
  vec3 blown = vec3(key_drift.x, 0.0, key_drift.y) * layer_wind;
  float life = isDrawn ? layer_life * (1.0 - layer_lifeJitter * chance.x) : 0.0;
  Particle particle = Particle(-born, life, key_scale, key_position, vec3(0.0), blown, vec2(key_size, key_opacity), hash(seed + uvec2(0u, 0x800000u)));
  launch(particle, key_rotation, key_speed * layer_speed * (1.0 - layer_speedJitter * chance.y), hash(seed + uvec2(0u, 0x1000000u)));
  return particle;
}

// Its colour, and how strongly that glows.
vec4 colorAt(float lived) {
  vec4 times = layer_colorTimes;
  int key = lived < times.y ? 0 : lived < times.z ? 1 : 2;
  float share = clamp((lived - times[key]) / max(times[key + 1] - times[key], 1e-6), 0.0, 1.0);
  int at = int(run_layer) - 4 + key;  // the colour keys end where the layer begins
  return mix(texel(u_emitters, at), texel(u_emitters, at + 1), share);
}
#endif
