// What tiles make of the sky's light at each place, with bounce. systems/draw/tiles/light/ works it out.
#include "plan.glsl"

uniform sampler2D u_levelLight;
uniform vec4 u_lattice;      // its least corner, a texel's side in metres, and the side of a line of a distant light
uniform vec4 u_latticeView;  // the texels that are in sight: the least corner, and the greatest

// In texels.
vec2 onLattice(vec2 world) {
  return (world - u_lattice.xy) / u_lattice.z;
}

// Far scenery is no part of the level, and keeps the open air's light.
float shareInLevel(float z) {
  return smoothstep(-6.0, -3.0, z);
}

// Painted art has its own colours from this share of the sky up, and dims more slowly than the light does.
vec3 paintedSky(vec3 share) {
  return IS_PAINTED ? pow(share / 0.5 + 1e-9, vec3(0.7)) : share;
}

#ifdef OVER_PLAN
vec4 lightOfLevel(vec3 world) {
  float open = mix(min(paintedSky(vec3(skyOnPlan(world))).r, 1.0), 1.0, u_planLimits.y);
  return vec4((1.0 - open) * u_dark.rgb, open);
}
#else
vec4 lightOfLevel(vec3 world) {
  const vec4 OPEN = vec4(0.0, 0.0, 0.0, 1.0);
  if (!HAS_LEVEL_LIGHT) return OPEN;
  vec2 uv = clamp(onLattice(world.xy), u_latticeView.xy + 0.5, u_latticeView.zw - 0.5) / vec2(textureSize(u_levelLight, 0));
  return mix(OPEN, textureLod(u_levelLight, uv, 0.0), shareInLevel(world.z));
}
#endif
