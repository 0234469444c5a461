// Three spaces. World: metres, with x from the camera and y from the ground under it.
// Frame: metres on the plane z = 0. Clip: -1 to 1.
// Light is linear and pre-exposed, in units where 1 lux on a white matt surface looks like 1.
#include "quad.glsl"

uniform vec4 u_frame;       // half width, half height, centre y, metres a pixel
uniform vec4 u_projection;  // convergence, slope, depth scale, the horizon's height in the frame
uniform float u_eyeZ;       // an oblique view has no eye, and gets one in proportion to its frame
uniform vec4 u_pixels;      // the picture's width and height, and a pixel's share of each

const float PI = 3.14159265;
const float BRIGHTEST = 16384.0;  // sums of a few of these still fit a half float

// A pixel's middle that lies on the line between two pixels of a grid goes this way, and not as rounding has it.
const vec2 UP_AND_LEFT = vec2(-1.0, 1.0) / 128.0;

#ifdef FROM_ABOVE
// The camera's z, to the metre. Half floats hold a depth from here, since a map may be kilometres long.
uniform float u_baseZ;
#define BASE_Z u_baseZ
#define IS_FLAT true
#else
#define BASE_Z 0.0
#define IS_FLAT IS_SIDE
#endif

// The picture has the pixels of pixel art.
bool isOnGrid() {
  return ON_GRID > 0.0;
}

float luminance(vec3 color) {
  return dot(color, vec3(LUMINANCE_RED, LUMINANCE_GREEN, LUMINANCE_BLUE));
}

float spreadAt(float z) {
  return 1.0 - z * u_projection.x;
}

vec2 frameFromWorld(vec3 world) {
  return vec2(world.x, world.y - world.z * u_projection.y) / spreadAt(world.z);
}

vec3 worldFromFrame(vec2 frame, float z) {
  return vec3(frame * spreadAt(z) + vec2(0.0, z * u_projection.y), z);
}

// Where the plane y = plane.x + plane.y x + plane.z z shows at a place in the frame. Its horizon is kept at a finite distance.
float zOnPlane(vec2 frame, vec3 plane) {
  float height = frame.y - plane.y * frame.x;
  return (plane.x - height) / max(u_projection.y - plane.z - height * u_projection.x, 1e-4);
}

vec3 normalOfSlope(vec2 slope) {
  return normalize(vec3(-slope.x, 1.0, -slope.y));
}

vec3 towardEye(vec2 frame) {
  return normalize(vec3(vec2(0.0, u_projection.y) - frame * u_projection.x, 1.0));
}

vec2 clipFromFrame(vec2 frame) {
  return (frame - vec2(0.0, u_frame.z)) / u_frame.xy;
}

vec2 frameFromClip(vec2 clip) {
  return clip * u_frame.xy + vec2(0.0, u_frame.z);
}

// Linear across the screen for the ground too, so no pass needs a w.
float depthAt(float z) {
  return -z / spreadAt(z) * u_projection.z;
}

vec4 clipFromWorld(vec3 world) {
  return vec4(clipFromFrame(frameFromWorld(world)), depthAt(world.z), 1.0);
}

// A point on the ground, from where it shows in the frame.
vec4 clipFromGroundFrame(vec2 frame) {
  return vec4(clipFromFrame(frame), frame.y / u_projection.y * u_projection.z, 1.0);
}

// A corner of the part of the frame below the horizon.
vec2 groundCorner(vec2 corner) {
  vec2 frame = frameFromClip(corner * 2.0 - 1.0);
  return vec2(frame.x, min(frame.y, u_projection.w));
}
