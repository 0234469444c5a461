// Snow and rime that are too thin to have a surface of their own.

// How far snow hides a point. A dusting lies in the grain first, and a thaw leaves it in patches.
float snowAt(vec3 world, vec2 relief, float cover) {
  vec2 at = vec2(world.x + u_phase.x, world.z);
  float lie = 0.6 * valueNoise(at * vec2(0.75, 1.1)).b + 0.25 * valueNoise(at * 3.5).a + 0.15 * valueNoise(at * 17.0).r;
  return smoothstep(0.0, 0.3, 1.35 * cover - lie + 0.3 * cover * length(relief));
}

// Loose grains stream over the snow in long, wavering bands, once the wind can lift them.
float blowingSnowAt(vec3 world) {
  float strength = smoothstep(4.0, 14.0, abs(u_veil.x) * TYPICAL_FALL_SPEED);
  vec2 at = vec2(2.0 * (world.x * 0.2 - u_veil.z), world.z * 5.0);
  vec4 broad = valueNoise(at * vec2(0.5, 0.15));
  return strength * smoothstep(0.45, 0.9, valueNoise(at + 3.0 * broad.xy).r) * (0.2 + 0.6 * broad.b);
}

// The slope of the snow's soft lumps, from the grain of the noise.
vec2 snowSlope(vec3 world) {
  vec2 at = vec2(world.x + u_phase.x, world.z);
  return 0.4 * (valueNoise(at * vec2(1.25, 2.1)).xy - 0.5) + 0.22 * (valueNoise(at * vec2(4.5, 6.0)).zw - 0.5);
}

// `grain` is the floor's own slope, and `light` what lamps and the sun give it.
void coverWithSnow(inout vec3 albedo, inout vec2 relief, vec3 world, vec2 grain, vec4 grit, float cover, vec3 light) {
  float snow = snowAt(world, grain, cover) * smoothstep(RIME_COVER, RIME_COVER + 0.15, cover);
  vec2 lumps = snowSlope(world) + 0.3 * grit.xy;
  // Rime whitens the grain all over, and goes first where the sun is on it.
  float sunlit = HAS_BEAM && !IS_PAINTED ? smoothstep(0.1, 0.6, luminance(light) / luminance(u_diffuse + 1e-6)) * u_daylight : 0.0;
  float rime = min(cover / RIME_COVER, 1.0) * (1.0 - 0.85 * sunlit);
  albedo = mix(albedo, SNOW_ALBEDO, rime * clamp(0.3 + 0.9 * grit.z + 0.5 * length(grain), 0.0, 0.7));
  // The side of a lump that faces the eye sees less of the sky, and that is all the shape it has on a grey day.
  albedo = mix(albedo, SNOW_ALBEDO * (0.9 + 0.55 * lumps.y), snow);
  relief = mix(relief, lumps, snow);
}
