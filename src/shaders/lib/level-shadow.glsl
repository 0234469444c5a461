// For a pass that goes through the lights at a point: `enterLevel` once, and `pastLevel` for the share of each that arrives.
#include "level-light.glsl"
#include "light.glsl"

#hook TILE_SHADOW
#ifndef TILE_SHADOW
#define enterLevel(world) standAt(world)
#define pastLevel(world, row) vec3(isSkyBeam() ? 1.0 : lampGainHere())
#endif
