// Light shows some way into rock, as on the face of a cut. Each texel of rock takes the light of the air before it:
//   xy  the way there, in texels, plus 128
//   z   how much of that light gets in, which is 1 in air
//   w   in air, a bit for each of the four probes round it that no rock hides
#include "lib/frame.glsl"
#include "lib/matter.glsl"
#include "lib/screen.glsl"

uniform float u_lightDepth;  // in texels

#ifndef VERTEX
out vec4 o_face;

const float FACE_RAYS = 16.0;

int probesSeenFrom(ivec2 at) {
  int seen = 0;
  for (int i = 0; i < 4; i++) {
    ivec2 probe = texelOfProbe(firstProbeNear(at) + ivec2(i & 1, i >> 1));
    vec2 way = vec2(probe - at) + vec2(0.01, 0.02);
    seen |= int(walk(vec2(at) + 0.5, normalize(way), length(way), STOPS).met.a == 0.0) << i;
  }
  return seen;
}

// Or `reach`, if there is none before that.
float distanceToAir(vec2 heading, float reach) {
  float stride = max(1.0, floor(u_lightDepth / 8.0));
  for (float along = stride; along < reach; along += stride) {
    if (!isRock(ivec2(floor(gl_FragCoord.xy + heading * along)))) return along;
  }
  return reach;
}

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  if (!isRock(at)) {
    o_face = vec4(128.0, 128.0, 255.0, float(probesSeenFrom(at))) / 255.0;
    return;
  }
  float reach = u_lightDepth + 1.0;
  vec3 nearest = vec3(0.0, 0.0, reach);  // its heading and its distance
  vec2 outward = vec2(0.0, 1e-9);
  for (float i = 0.0; i < FACE_RAYS; i++) {
    vec2 heading = vec2(sin(2.0 * PI * i / FACE_RAYS), cos(2.0 * PI * i / FACE_RAYS));
    float along = distanceToAir(heading, reach);
    if (along < reach) outward += heading / (along * along * along);
    if (along < nearest.z) nearest = vec3(heading, along);
  }
  // The mean of the ways out turns smoothly round a corner, where the nearest would leave a mitre.
  vec3 rounded = vec3(normalize(outward), distanceToAir(normalize(outward), 1.6 * nearest.z + 1.0));
  vec3 way = rounded.z < 1.6 * nearest.z + 1.0 ? rounded : nearest;
  // A texel farther, if there is room, so that a light that grazes the face is not lost.
  vec2 farther = floor(gl_FragCoord.xy + way.xy * (way.z + 1.0));
  vec2 air = isRock(ivec2(farther)) ? floor(gl_FragCoord.xy + way.xy * way.z) : farther;
  o_face = vec4((air - vec2(at) + 128.0) / 255.0, 1.0 - smoothstep(0.1, 1.0, nearest.z / reach), 0.0);
}
#endif
