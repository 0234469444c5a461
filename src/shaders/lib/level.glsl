// What varies along the level, as gather/level.ts samples it, and the banks of fog and rooms in sight.
#include "../records/level.glsl"
#include "frame.glsl"

uniform sampler2D u_level;
uniform vec4 u_levelShape;  // the first sample's x, their spacing, banks, rooms

struct Level {
  float height;
  float slope;
  float rainShare;
  float pooling;
};

float levelIndexAt(float x) {
  return clamp((x - u_levelShape.x) / u_levelShape.y, 0.0, LEVEL_SAMPLES - 1.001);
}

Level levelAt(float x) {
  if (!HAS_VARIED_LEVEL) return Level(0.0, 0.0, 1.0, 1.0);
  float at = levelIndexAt(x);
  loadLevelRecord(u_level, int(LEVEL_FIRST_SAMPLE), int(at), fract(at));
  return Level(level_height, level_slope, level_rainShare, level_pooling);
}

// Sets level_wetness and level_overcast. Only a varied level has them.
void loadWeatherAt(float x) {
  float at = levelIndexAt(x);
  loadLevelRest(u_level, int(LEVEL_FIRST_SAMPLE), int(at), fract(at));
}

float overcastAt(float x) {
  if (!HAS_VARIED_LEVEL) return 0.0;
  loadWeatherAt(x);
  return level_overcast;
}

float heightOf(vec3 world) {
  return world.y - levelAt(world.x).height;
}

// The z of the front of the room that a point is in, or its own z.
float frontOfRoom(vec3 world) {
  for (int i = 0; HAS_ROOMS && i < int(u_levelShape.w); i++) {
    loadRoomRecord(u_level, int(LEVEL_FIRST_ROOM), i);
    if (all(greaterThan(world, room_low - 0.01)) && all(lessThan(world, room_high))) return room_high.z;
  }
  return world.z;
}

bool isIndoors(vec3 world) {
  return HAS_ROOMS && frontOfRoom(world) > world.z;
}

// The share of daylight that rooms leave a point.
float skyLightOfRooms(vec3 world) {
  float least = 1.0;
  for (int i = 0; HAS_ROOMS && i < int(u_levelShape.w); i++) {
    loadRoomRecord(u_level, int(LEVEL_FIRST_ROOM), i);
    if (all(greaterThan(world, room_low - 0.01)) && all(lessThan(world, room_high))) least = min(least, room_skyLight);
  }
  return least;
}
