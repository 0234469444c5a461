// What the lights give the surface at each texel of the light buffer, and from which way they come.
#include "lib/light-tiles.glsl"
#include "lib/screen.glsl"

#ifndef VERTEX
layout(location = 0) out vec4 o_light;
layout(location = 1) out vec4 o_direction;

void main() {
  o_light = o_direction = vec4(0.0);
  Spot spot = spotAt(ivec2(gl_FragCoord.xy));
  bool onFloor = isFloor(spot.surface);
  if (!onFloor && !isSprite(spot.surface)) return;
  vec3 world = spot.world;
  vec3 normal = onFloor ? normalOfSlope(spot.slope) : vec3(0.0, 0.0, 1.0);
  float roundness = onFloor ? floorRoundness() : spot.surface.g;
  float owner = onFloor ? 0.0 : spot.surface.b;
  float mask = onFloor ? 1.0 : maskOf(spot.surface);
  vec3 sum = vec3(0.0);
  vec4 direction = vec4(0.0);
  enterLevel(world);
  vec3 besides = skyLightOn(normal) + veilOver(world);
  for (beginLights(ivec2(gl_FragCoord.xy)); nextLight();) {
    vec3 way = wayToLight(world);
    vec3 toLight = way * inversesqrt(dot(way, way) + 1e-9);
    float taken = facing(dot(toLight, normal), roundness);
    bool isShade = IS_PAINTED && isSkyBeam();
    float lux = faceOnLux(world, 0.0);
    if (isShade || (lux * taken > 0.0 && lightsMask(mask))) {
      vec3 passed = pastLevel(world, lightIndex) * (isSkyBeam() ? cloudOpening(world) : 1.0);
      float share = shareArriving(world, way, owner, SHARPEST_PENUMBRA, light_color * passed * (lux * taken), besides + sum);
      vec3 light = isShade ? vec3(0.0) : min(light_color * passed * (lux * share), 0.25 * BRIGHTEST);
      sum += isShade ? paintedShade(passed, share, taken) : light * taken;
      // A grazing light counts for less, so that the direction does not jump where it sets.
      direction += vec4(toLight, 1.0) * (luminance(light) * min(1.0, 6.0 * taken));
    }
  }
  o_light = vec4(min(sum, BRIGHTEST), beamPastCasters);
  o_direction = boundedDirection(direction);
}
#endif
