// Sparks, puffs and fragments. The variant POOLED reads them from the pool; without it each is flown from its birth.
// COARSE draws only puffs, into a smaller target.
#include "lib/afloat.glsl"
#include "lib/swarm.glsl"

uniform sampler2D u_flipbook;

varying vec2 v_offset;  // in radii; a spark's runs on along its streak
flat varying vec4 v_fire;   // colour, brightness
flat varying vec4 v_color;  // and opacity
flat varying vec4 v_form;   // the cosine and sine of its turn and two chances; for a spark, its length in radii

// A streak is the way that a spark goes in this time.
const float SPARK_SHUTTER = 1.0 / 45.0;

// No puff of the flipbook reaches past this circle or this square, in radii.
const float PUFF_CIRCLE = 0.94;
const float PUFF_SQUARE = 0.89;

#ifdef VERTEX
vec3 sparkCorner(Particle it, vec3 world, vec2 corner, inout float radius) {
  float finest = 0.75 * u_frame.w * spreadAt(world.z);
#ifdef MIRROR
  finest *= 2.0;
#endif
  v_fire.a *= min(radius / finest, 1.0);
  radius = 1.5 * max(radius, finest);
  vec2 tail = worldFromFrame(frameFromWorld(world - it.velocity * min(SPARK_SHUTTER, it.age)), world.z).xy - world.xy;
  tail *= min(1.0, 2.0 / (length(tail) + 1e-6));
  vec2 back = normalize(tail + 1e-6);
  v_form.x = length(tail) / radius;
  v_offset = vec2(corner.x < 0.0 ? -1.0 : v_form.x + 1.0, corner.y);
  // It tumbles, so it glints.
  float glint = 0.85 + 0.15 * sin(it.age * (18.0 + 20.0 * it.chance.z) + 40.0 * it.chance.w);
  mote_heat = (1.0 - 0.75 * mote_lived) * glint * (0.7 + 0.55 * it.chance.y);
  v_fire.a *= 1.0 - smoothstep(0.7, 1.0, mote_lived);
  return world + vec3(radius * (back * v_offset.x + vec2(-back.y, back.x) * v_offset.y), 0.0);
}

void main() {
  ivec2 slot = ivec2(quadIndex() % int(POOL_COLUMNS), quadIndex() / int(POOL_COLUMNS));
  vec2 row = texel(u_rowSwarms, slot.y).xy;
  loadSwarmRecord(u_swarms, int(row.x));
  Particle it = particleOf(row.y * POOL_COLUMNS + float(slot.x));
  gl_Position = NOWHERE;
  if (!it.isAlive || it.age < u_poolClock.z || it.age - u_poolClock.z >= it.life) return;
#ifdef POOLED
  loadParticle(it, slot);
#else
  fly(it, it.age, 16.0);
#endif
  it.age -= u_poolClock.z;
  vec3 middle = swarm_origin + it.place - it.velocity * u_poolClock.z;
  float share = it.age / it.life;
  float radius = 0.5 * swarm_size * (1.0 - (swarm_jets > 0.0 ? 0.7 : 0.5 * swarm_jitter) * it.chance.x);
  float heat = max(0.0, 1.0 - share / max(swarm_burn * (0.6 + 0.4 * it.chance.w), 1e-6));
  float angle = 2.0 * PI * it.chance.z;
  v_fire = swarm_fire;
  v_color = vec4(swarm_color, swarm_opacity);
  if (isPuff()) {
    // A fireball bursts to most of its size at once, and smoke swells all its life.
    float burst = swarm_kind == PARTICLE_FIREBALL ? 0.55 * (1.0 - exp(-45.0 * share)) : 0.0;
    radius *= mix(1.0, swarm_growth, mix(burst, 1.0, 1.0 - (1.0 - share) * (1.0 - share)));
    v_color.a *= smoothstep(0.0, swarm_kind == PARTICLE_SMOKE ? 0.05 : 0.004, share) * (1.0 - smoothstep(0.4, 1.0, share));
    angle += 1.6 * (it.chance.w - 0.5) * sqrt(share);
  } else if (swarm_kind == PARTICLE_FRAGMENTS) {
    radius *= (1.0 - smoothstep(0.85, 1.0, share)) * mix(0.45, 1.0, it.chance.y * it.chance.y);
    angle += (it.turn - length(it.velocity) * u_poolClock.z) * (it.chance.w - 0.5) * 8.0 / swarm_scale;
  }
  mote_kind = swarm_kind;
  mote_lived = share;
  mote_heat = heat;
  mote_radius = radius;
  v_form = vec4(cos(angle), sin(angle), it.chance.yw);
  vec2 corner = quadCorner() * 2.0 - 1.0;
  if (isPuff()) corner = PUFF_SQUARE * mat2(v_form.x, v_form.y, -v_form.y, v_form.x) * corner;
  v_offset = corner;
  vec3 world = swarm_kind == PARTICLE_SPARKS ? sparkCorner(it, middle, corner, radius) : middle + vec3(corner * radius, 0.0);
  placeAfloat(world, middle, middle + vec3(0.6 * corner, 0.3) * radius, radius + 0.02);
}
#else
vec2 turned(vec2 way, float sense) {
  return vec2(v_form.x * way.x - sense * v_form.y * way.y, sense * v_form.y * way.x + v_form.x * way.y);
}

void emitSpark() {
  float along = clamp(v_offset.x, 0.0, v_form.x);
  // Its tail thins and reddens.
  float behind = along / (v_form.x + 1.0);
  float off = length(vec2(v_offset.x - along, v_offset.y)) / (1.0 - 0.4 * behind);
  float core = 1.5 * (1.0 - smoothstep(0.0, 1.0, off)) * (1.0 - behind);
  emitAfloat(vec3(0.0), 0.0, fireLight(v_fire.rgb, mote_heat * (1.0 - 0.5 * behind)) * v_fire.a * core * shareClear(0.0));
}

// A convex chip, cut by five lines, with a facet toward each.
void emitFragment() {
  vec2 at = turned(v_offset, -1.0) * vec2(1.0, 1.0 + 0.9 * v_form.w);
  float off = -1.0;
  vec2 facet = vec2(0.0);
  for (float side = 0.0; side < 5.0; side++) {
    float chance = fract((side + 1.0) * (7.3 * v_form.z + 0.37));
    vec2 way = vec2(cos((side + 0.6 * chance) * 1.257), sin((side + 0.6 * chance) * 1.257));
    float past = dot(at, way) - 0.4 - 0.25 * fract(5.0 * chance);
    if (past > off) facet = way;
    off = max(off, past);
  }
  float alpha = clamp(0.5 - off * mote_radius / (u_frame.w * spreadAt(v_world.z)), 0.0, 1.0) * shareClear(0.0);
  vec3 lit = v_color.rgb * lightAfloat(normalize(vec3(turned(facet, 1.0), 0.6)));
  float ember = smoothstep(0.35, 0.9, valueNoise(1.6 * at + 200.0 * v_form.zw).r + 0.3 * at.x);
  emitAfloat(lit, alpha, fireLight(v_fire.rgb, 0.8 * mote_heat * ember) * alpha);
}

vec4 frameOfPuff(float frame, vec2 at) {
  vec2 cell = vec2(mod(frame, FLIPBOOK_SIDE), floor(frame / FLIPBOOK_SIDE));
  return textureLod(u_flipbook, (cell + 0.5 + 0.5 * at) / FLIPBOOK_SIDE, 0.0);
}

// Soot closes over the crowns of the billows first, and fire stays longest in the folds between them.
// Patches of its own keep one puff from burning like the next.
vec3 fireOfPuff(vec4 puff, vec2 at, vec2 slope) {
  float fold = 0.75 * puff.r + 0.75 * valueNoise(2.2 * at + 0.6 * puff.gb + 200.0 * v_form.zw).r;
  float heat = max(0.0, mote_heat * (0.75 + 0.55 * mote_heat) + (fold - 0.82) * 1.15 * smoothstep(0.0, 0.25, mote_heat));
  return fireLight(v_fire.rgb, 0.92 * heat * (1.0 - 0.3 * dot(slope, slope))) * v_fire.a;
}

// The flipbook holds heat, the normal's x and y, and thickness.
void emitPuff() {
  float round2 = dot(v_offset, v_offset);
  if (round2 > PUFF_CIRCLE * PUFF_CIRCLE) discard;
  vec2 flip = vec2(v_form.z < 0.5 ? -1.0 : 1.0, 1.0);
  vec2 at = turned(v_offset, -1.0) * flip;
  bool isSmoke = mote_kind == PARTICLE_SMOKE;
  float frame = mix(isSmoke ? 0.4 : 0.15 * v_form.w, 1.0, pow(mote_lived, 0.75)) * (FLIPBOOK_SIDE * FLIPBOOK_SIDE - 1.001);
  vec4 puff = mix(frameOfPuff(floor(frame), at), frameOfPuff(floor(frame) + 1.0, at), fract(frame));
  // It thins from its rim inward.
  float density = mix(isSmoke ? 4.0 : 12.0, 1.5, smoothstep(0.15, 0.9, mote_lived));
  float alpha = (1.0 - exp(-density * puff.a * (0.3 + 1.7 * puff.a))) * v_color.a;
  if (alpha < 0.002) discard;
  alpha *= shareClear(0.7 * mote_radius * sqrt(1.0 - round2));
  if (alpha < 0.002) discard;
  vec2 slope = turned((2.0 * puff.gb - 1.0) * flip, 1.0);
  vec3 lit = v_color.rgb * lightAfloat(vec3(slope, sqrt(max(1.0 - dot(slope, slope), 0.0))));
  // Thick smoke shades its own folds and undersides.
  lit *= mix(1.0, (1.25 - 0.95 * puff.r) * (1.0 + 0.75 * slope.y), min(1.0, 0.4 + v_color.a));
  lit *= 1.0 - 0.65 * smoothstep(0.0, 0.6, mote_heat);
  emitAfloat(lit, alpha, mote_heat > 0.0 ? fireOfPuff(puff, at, slope) * alpha : vec3(0.0));
}

void main() {
#ifdef COARSE
  emitPuff();
#else
  if (mote_kind == PARTICLE_SPARKS) emitSpark();
  else if (mote_kind == PARTICLE_FRAGMENTS) emitFragment();
  else emitPuff();
#endif
}
#endif
