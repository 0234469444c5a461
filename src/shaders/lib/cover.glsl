#include "quad.glsl"

uniform vec4 u_coverArea;  // the least x and z, and the extent along each
uniform vec2 u_rainLean;   // how far rain drifts along x and z for each metre it falls

// Where on the cover map the rain that passes a point would land.
vec2 coverUv(vec3 world) {
  return (world.xz + u_rainLean * world.y - u_coverArea.xy) / u_coverArea.zw;
}
