// The surface of lying snow. Its map lies like the wet map, and holds the depth in metres, then how far that is trodden
// down, raised in a rim, and melted into a water.

uniform sampler2D u_snowMap;
uniform vec2 u_snowMesh;  // columns, rows

varying float v_seenZ;  // z over spread, which is linear across the screen

vec4 snowMapAt(vec2 place) {
  return textureLod(u_snowMap, wetUv(place), 0.0);
}

float snowDepthAt(vec2 place) {
  vec4 snow = snowMapAt(place);
  return (snow.r - min(snow.r, DEEPEST_PRINT) * (0.8 * snow.g - 0.3 * snow.b * (1.0 - snow.g))) * (1.0 - snow.a);
}

// Along x and z.
vec2 snowSurfaceSlope(vec2 place) {
  vec2 reach = max(0.03, 2.0 * u_frame.w * spreadAt(place.y)) * vec2(1.0, 1.5);
  vec2 alongX = vec2(reach.x, 0.0);
  vec2 alongZ = vec2(0.0, reach.y);
  vec2 rise = vec2(snowDepthAt(place + alongX) - snowDepthAt(place - alongX), snowDepthAt(place + alongZ) - snowDepthAt(place - alongZ));
  return rise / (2.0 * reach);
}

#ifdef VERTEX
// Snow nearly as high as the eye is still in the frame where the map ends, and has to go on from there.
vec3 pastFrame(vec3 edge) {
  vec2 frame = frameFromWorld(edge);
  frame.y = min(frame.y, frameFromClip(vec2(-1.0)).y);
  float z = zOnPlane(frame, vec3(edge.y, 0.0, 0.0));
  return worldFromFrame(frame, clamp(z, edge.z, edge.z + 0.25 * abs(u_eyeZ - edge.z)));
}

// A corner of the mesh. Where no snow lies, it is just under the ground.
vec3 snowCorner() {
  int columns = int(u_snowMesh.x);
  vec2 corner = vec2(quadIndex() % columns, quadIndex() / columns) + quadCorner();
  vec2 place = placeOnWetMap(corner / u_snowMesh);
  // The level's samples end somewhere, and past that the ground's height is not known.
  float known = HAS_VARIED_LEVEL ? 1.0 - smoothstep(0.8, 0.95, abs(place.x / u_levelShape.x)) : 1.0;
  vec3 world = vec3(place.x, levelAt(place.x).height + snowDepthAt(place) * known - 0.002 - (known > 0.0 ? 0.0 : 1e3), place.y);
  return corner.y == 0.0 && snowDepthAt(place) * known > 0.002 ? pastFrame(world) : world;
}

void main() {
  vec3 world = snowCorner();
  floor_plane = vec3(0.0);
  floor_kind = FLOOR_LEVEL;
  v_frame = frameFromWorld(world);
  v_seenZ = world.z / spreadAt(world.z);
  gl_Position = clipFromWorld(world);
}
#else
vec3 floorPoint() {
  return worldFromFrame(v_frame, v_seenZ / max(1.0 + v_seenZ * u_projection.x, 1e-3));
}

vec2 floorSlope(vec3 world) {
  return snowSurfaceSlope(world.xz) + vec2(levelAt(world.x).slope, 0.0);
}
#endif
