// Against the dark of a cave, dust shows the sun's beam even in clear air.

// The share of the beam that it scatters to the eye.
const float CAVE_DUST = 0.06;

float beamInCave(vec3 world) {
  float scattered = CAVE_DUST + 0.25 * (1.0 - passedBy(12.0 * (u_air.x + u_air.z) + bankDepth(world, world + vec3(0.0, 0.0, 4.0))));
  vec2 place = world.xy + vec2(u_phase.x, 0.0);
  float drift = 0.25 * u_phase.y;
  float acrossBeam = place.x - place.y * light_aim.x / min(light_aim.y, -0.1);
  float streaks = 0.55 + 0.9 * valueNoise(vec2(4.0 * acrossBeam, drift)).r;
  streaks *= 0.55 + 0.9 * valueNoise(1.5 * place + vec2(drift, -drift)).g;
  float isAir = float(s_face == vec3(0.0, 0.0, s_face.z) && s_face.z > 0.0);
  return light_roundCandela * cloudOpening(world) * scattered * streaks * isAir * (1.0 - s_place.a) * (1.0 - s_place.a);
}
