// What shows at a pixel of a top view, as top-faces.glsl leaves it.
#include "noise.glsl"
#include "picture.glsl"
#include "surfaces.glsl"
#include "top-art.glsl"

uniform sampler2D u_reliefWet;

#ifndef VERTEX
struct Relief {
  vec2 frame;
  vec3 world;
  vec2 place;  // x and z, for patterns that are fixed to the ground
  bool isFront;
  float pond;
  float cap;  // 1 along the upper edge of a front
  float gloss;
  float darkening;
  float pooled;
  float snow;
};

Relief reliefHere() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec2 frame = frameFromClip(gl_FragCoord.xy * u_pixels.zw * 2.0 - 1.0);
  vec4 shape = texelFetch(u_relief, pixel, 0);
  vec4 wet = texelFetch(u_reliefWet, pixel, 0);
  vec3 world = worldFromFrame(frame, PLAN_METERS * shape.r - frame.y);
  return Relief(frame, world, vec2(world.x + u_phase.x, world.z), shape.g > 0.0, shape.b, shape.a, wet.r, wet.g, wet.b, wet.a);
}

vec4 surfaceOfFront(Relief relief) {
  return vec4(relief.world.z - BASE_Z, WALL_ROUNDNESS, 0.0, -2.0);
}

// From 0 to 1. Tiles are square and the grass painted on them is not, so puddles keep off what is green.
float greenOf(vec4 art) {
  return smoothstep(0.02, 0.06, art.g - max(art.r, art.b));
}

float brightnessAt(vec2 frame) {
  return luminance(artAt(frame).rgb);
}

// The joints between stones do not count.
float groundBrightnessAt(vec2 frame) {
  return max(brightnessAt(frame), max(brightnessAt(frame + vec2(0.13, 0.07)), brightnessAt(frame - vec2(0.07, 0.13))));
}

// Above 0 where the art is lighter than just above, as on the upper side of a cobble, a roof tile or a clump of leaves.
float ridgeAt(vec2 frame) {
  return brightnessAt(frame) - brightnessAt(frame + vec2(0.0, max(u_frame.w, 0.06)));
}
#endif
