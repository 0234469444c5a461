// A rolling flame on an upright square. The variant SOLVED shows its fluid; without one, rising noise stands in.
#include "lib/afloat.glsl"
#include "records/rolling-flame.glsl"

uniform sampler2D u_flames;
uniform sampler2D u_fluid;

varying vec2 v_uv;

const vec3 SOOT = vec3(0.035, 0.032, 0.03);

#ifdef VERTEX
void main() {
  loadFlameRecord(u_flames, quadIndex());
  v_uv = quadCorner();
  vec3 world = flame_bed + vec3((v_uv - vec2(0.5, FLAME_BED)) * flame_side, 0.0);
  placeAfloat(world, flame_bed, mix(flame_bed + vec3(0.0, 0.6 * flame_side, 0.0), world, 0.3), 0.25 * flame_halfWidth * flame_side);
}
#else
// Fuel and soot. `at` is from the bed, in heights of the flame.
vec2 gasAt(vec2 at, vec2 ripple) {
#ifdef SOLVED
  vec2 uv = v_uv + ripple * flame_height * vec2(0.028, 0.075) * smoothstep(-0.05, 0.25, at.y);
  return textureLod(u_fluid, uv - flame_lag * textureLod(u_fluid, uv, 0.0).xy, 0.0).zw;
#else
  vec2 sway = valueNoise(at * vec2(4.0, 2.5) + vec2(flame_seed, -4.0 * flame_phase)).xy - 0.5;
  float across = (at.x - 0.3 * clamp(flame_lean, -2.0, 2.0) * at.y + (0.3 * sway.x + 0.08 * ripple.x) * at.y) * flame_height / flame_halfWidth;
  float fuel = flame_fuel * (1.0 - across * across) - at.y * (1.0 + 1.1 * sway.y + 0.6 * ripple.y);
  return vec2(max(fuel, 0.0) * smoothstep(-0.04, 0.03, at.y), 0.0);
#endif
}

void main() {
  vec2 at = (v_uv - vec2(0.5, FLAME_BED)) / flame_height;
  vec4 broad = valueNoise(at * vec2(14.0, 7.0) + vec2(flame_seed, -10.0 * flame_phase));
  vec4 fine = valueNoise(at * vec2(40.0, 15.0) + broad.zw + vec2(flame_seed, -22.0 * flame_phase));
  vec2 gas = gasAt(at, broad.xy + 0.8 * fine.xy - 0.9);
  vec2 edge = min(v_uv, 1.0 - v_uv);
  float shown = smoothstep(0.0, 0.15, edge.x) * smoothstep(0.0, 0.25, 1.0 - v_uv.y) * shareClear(0.25 * flame_halfWidth * flame_side);
  if (shown * (gas.x + gas.y) < 0.002) discard;
  // Gas burns in sheets where fuel meets air. Seen edge on they are bright, and the eye looks through several.
  float burning = smoothstep(0.02, 0.14, gas.x);
  float sheets = abs(fract(2.3 * gas.x + 0.55 * broad.z + 0.3 * fine.z) - 0.5) * 2.0;
  float heat = 0.32 + 0.55 * gas.x + (0.14 + 0.25 * gas.x) * sheets * sheets + 0.1 * (broad.w - 0.5);
  float alpha = shown * max(0.7 * burning, (1.0 - exp(-1.2 * gas.y)) * flame_soot);
  vec3 lit = SOOT * lightAfloat(vec3(0.0, 0.0, 1.0)) * (1.0 - burning);
  emitAfloat(lit, alpha, fireLight(flame_color, heat) * flame_brightness * burning * shown);
}
#endif
