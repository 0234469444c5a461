// The light that lamps and the sun put on the walls beside each probe, which is what they have to bounce.
#define LIGHTS_IN_LOOP
#include "lib/cloud-shadow.glsl"
#include "lib/level-shadow.glsl"
#include "lib/matter.glsl"
#include "lib/screen.glsl"

uniform vec2 u_rowCount;

#ifndef VERTEX
out vec4 o_light;

void main() {
  ivec2 at = texelOfProbe(ivec2(gl_FragCoord.xy));
  vec4 walls = wallsBeside(at);
  o_light = vec4(0.0);
  if (isRock(at) || walls == vec4(0.0)) return;
  vec3 world = vec3(u_lattice.xy + (vec2(at) + 0.5) * u_lattice.z, 0.0);
  for (int row = 0; row < int(u_rowCount.x); row++) {
    loadLightRecord(u_lights, row);
    float lux = lightsMask(1.0) ? faceOnLux(world, 0.5 * PROBE_TEXELS * u_lattice.z) : 0.0;
    if (lux == 0.0) continue;
    vec3 toLight = normalize(wayToLight(world) + 1e-6);
    if (isSkyBeam()) lux *= cloudOpening(world) * (1.0 - u_levelGains.x);
    lux *= takenByWalls(walls, toLight.xy);
    o_light.rgb += light_color * lux * passedByTiles(world.xy, vec3(0.0, 0.0, 1.0), row);
  }
  o_light = min(o_light, BRIGHTEST);
}
#endif
