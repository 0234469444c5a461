// What a game's pass may ask about a pixel, each variant into a picture of its own: PLACE, LIGHT or WETNESS.
#include "lib/lit.glsl"
#include "lib/screen.glsl"
#include "lib/wet-map.glsl"

uniform sampler2D u_wetMap;

#ifndef VERTEX
out vec4 o_color;

const float SKY_Z = -1000.0;

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec2 frame = frameFromClip(2.0 * v_uv - 1.0);
  vec4 surface = texelFetch(u_surfaces, pixel, 0);
  vec4 plane = floorAt(pixel, frame);
  // Without floats no surfaces are known, and all is taken to lie on the street line.
  bool onFloor = HAS_FLOATS > 0.0 && isFloor(surface);
  float z = HAS_FLOATS == 0.0 ? 0.0 : onFloor ? plane.x : isSprite(surface) ? zOf(surface) : SKY_Z;
  vec3 world = worldFromFrame(frame, z);
#ifdef PLACE
  o_color = vec4(z);
#endif
#ifdef LIGHT
  vec3 normal = onFloor ? normalOfSlope(plane.yz) : vec3(0.0, 0.0, 1.0);
  float roundness = isSprite(surface) ? surface.g : 0.0;
  vec3 light = z == SKY_Z ? u_openLight : diffuseLight(litAt(surface, world, normal, roundness), normal, normal, roundness);
  o_color = vec4(max(light, 0.0), 1.0);
#endif
#ifdef WETNESS
  float ofGround = u_wetRows.z == 0.0 ? u_groundWet.y : textureLod(u_wetMap, wetUv(world.xz), 0.0).g;
  o_color = vec4(onFloor ? max(ofGround, surface.a) : 0.0);
#endif
}
#endif
