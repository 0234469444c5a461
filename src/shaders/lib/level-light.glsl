// What tiles make of the sky's light and of bounce, at each place of a level. systems/draw/tiles/light/ works it out.
#include "frame.glsl"

uniform sampler2D u_levelLight;
uniform vec4 u_lattice;      // its least corner, a texel's side in metres, and the side of a line of a distant light
uniform vec4 u_latticeView;  // the texels that are in sight: the least corner, and the greatest

// Of the place that is being lit: the light that it has of its own, and its share of the light of an open place.
vec4 s_place = vec4(0.0, 0.0, 0.0, 1.0);

// In texels.
vec2 onLattice(vec2 world) {
  return (world - u_lattice.xy) / u_lattice.z;
}

// Far scenery is no part of the level, and keeps the open air's light.
float shareInLevel(float z) {
  return smoothstep(-6.0, -3.0, z);
}

void standAt(vec3 world) {
  if (!HAS_LEVEL_LIGHT) return;
  vec2 uv = clamp(onLattice(world.xy), u_latticeView.xy + 0.5, u_latticeView.zw - 0.5) / vec2(textureSize(u_levelLight, 0));
  s_place = mix(vec4(0.0, 0.0, 0.0, 1.0), textureLod(u_levelLight, uv, 0.0), shareInLevel(world.z));
}

// Takes a light that is the same everywhere in the open.
vec3 lightHere(vec3 inOpen) {
  return HAS_LEVEL_LIGHT ? inOpen * s_place.a + s_place.rgb : inOpen;
}

// The same for the light of haze and fog, which take little of the level's own.
vec3 airLightHere(vec3 inOpen) {
  return HAS_LEVEL_LIGHT ? inOpen * s_place.a + 0.1 * s_place.rgb : inOpen;
}
