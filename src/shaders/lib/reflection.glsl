// For the passes that draw into a mirror picture: the world turned about a floor or a pane, as the eye would see it.
#include "frame.glsl"

uniform vec4 u_reflection;  // the water's level or the pane's z, squash, the sprites' mask, kind
uniform vec4 u_mirrorRect;  // the part of the frame that the picture spans: corner and size

bool isInPane() {
  return u_reflection.w == MIRROR_PANE;
}

// The height that a thing is turned about. Each thing on the ground has its own.
float baseFor(float groundY) {
  return u_reflection.w == MIRROR_GROUND ? groundY : u_reflection.x;
}

// How far before the mirror a point is.
float beforeMirror(vec3 world, float base) {
  return isInPane() ? world.z - u_reflection.x : world.y - base;
}

vec3 reflected(vec3 world, float base) {
  return world - beforeMirror(world, base) * (isInPane() ? vec3(0.0, 0.0, 2.0) : vec3(0.0, 1.0 + u_reflection.y, 0.0));
}

// Where the light from a point meets the mirror on its way to the eye.
vec3 onMirror(vec3 world, float base) {
  vec3 image = reflected(world, base);
  vec3 toEye = towardEye(frameFromWorld(image));
  return image - toEye * (beforeMirror(image, base) / max(isInPane() ? toEye.z : toEye.y, 1e-3));
}

vec2 mirrorUvFromFrame(vec2 frame) {
  return (frame - u_mirrorRect.xy) / u_mirrorRect.zw;
}

vec4 clipInMirror(vec2 frame) {
  return vec4(mirrorUvFromFrame(frame) * 2.0 - 1.0, 0.0, 1.0);
}

// A height above the mirror as a share, so that any target can hold it.
float packedHeight(float height) {
  return height / (height + 4.0);
}
