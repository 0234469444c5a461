// The optical depth of banks of fog. These functions have twins in physics/fog.ts.

// x is the ramp past the edge, and y the one under the top.
float meanOfRamps(vec2 from, vec2 to) {
  if (any(lessThanEqual(max(from, to), vec2(0.0)))) return 0.0;
  vec2 rise = to - from;
  vec2 perRise = 1.0 / mix(rise, vec2(1e-9), lessThan(abs(rise), vec2(1e-9)));
  vec2 ends = clamp(-from * perRise, 0.0, 1.0);
  vec2 firsts = mix(vec2(0.0), ends, lessThan(from, vec2(0.0)));
  vec2 lasts = mix(vec2(1.0), ends, lessThan(to, vec2(0.0)));
  float first = max(firsts.x, firsts.y);
  float last = max(first, min(lasts.x, lasts.y));
  vec2 full = clamp((1.0 - from) * perRise, first, last);
  vec4 cuts = vec4(first, min(full.x, full.y), max(full.x, full.y), last);
  vec4 edge = clamp(from.x + rise.x * cuts, 0.0, 1.0);
  vec4 top = clamp(from.y + rise.y * cuts, 0.0, 1.0);
  vec3 simpson = edge.xyz * top.xyz + (edge.xyz + edge.yzw) * (top.xyz + top.yzw) + edge.yzw * top.yzw;
  return dot(cuts.yzw - cuts.xyz, simpson) / 6.0;
}

float bankDepth(vec3 from, vec3 to) {
  if (!hasBanks()) return 0.0;
  vec4 a = vec4(from.x, heightOf(from), from.z, 1.0);
  vec4 b = vec4(to.x, heightOf(to), to.z, 1.0);
  float mean = 0.0;
  for (int i = 0; i < int(u_levelShape.z); i++) {
    loadBankRecord(u_level, i);
    vec2 under = (bank_top - vec2(a.y, b.y)) / bank_softness;
    mean += bank_extinction * meanOfRamps(vec2(dot(bank_edge, a), under.x), vec2(dot(bank_edge, b), under.y));
  }
  return mean * distance(from, to);
}
