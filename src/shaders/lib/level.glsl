// What varies along the level, as gather/level.ts samples it, and the banks of fog and rooms in sight.
#include "frame.glsl"

uniform sampler2D u_level;
uniform vec4 u_levelShape;  // the first sample's x, their spacing, banks, rooms

vec4 levelSample(float x, int part) {
  float at = clamp((x - u_levelShape.x) / u_levelShape.y, 0.0, LEVEL_SAMPLES - 1.001);
  int first = int(LEVEL_FIRST_SAMPLE) + 2 * int(at) + part;
  return mix(texel(u_level, first), texel(u_level, first + 2), fract(at));
}

// The ground's height and slope, the share of the heaviest rain that falls there, and how readily water gathers.
vec4 levelAt(float x) {
  return !HAS_VARIED_LEVEL ? vec4(0.0, 0.0, 1.0, 1.0) : levelSample(x, 0);
}

// How far a cloud of limited extent covers the sky over a place.
float overcastAt(float x) {
  return HAS_VARIED_LEVEL ? levelSample(x, 1).w : 0.0;
}

float heightOf(vec3 world) {
  return world.y - levelAt(world.x).x;
}

// The z of the front of the room that a point is in, or its own z.
float frontOfRoom(vec3 world) {
  for (int i = 0; HAS_ROOMS && i < int(u_levelShape.w); i++) {
    vec3 low = texel(u_level, int(LEVEL_FIRST_ROOM) + 2 * i).xyz;
    vec3 high = texel(u_level, int(LEVEL_FIRST_ROOM) + 2 * i + 1).xyz;
    if (all(greaterThan(world, low - 0.01)) && all(lessThan(world, high))) return high.z;
  }
  return world.z;
}

bool isIndoors(vec3 world) {
  return HAS_ROOMS && frontOfRoom(world) > world.z;
}
