// A drop as the eye sees it: the way it falls while the shutter is open, lit where it is.
#include "air.glsl"
#include "volume.glsl"

varying vec2 v_along;  // from -1 to 1 across, and from tail to head
varying vec4 v_color;
flat varying vec2 v_sparkle;  // phase, and half turns along the streak

#ifdef VERTEX
const float THINNEST_PIXELS = 1.5;

// A drop is a lens that shows most of its surroundings, and throws most of a lamp's light forward.
vec3 dropColor(vec3 world, vec3 toEye) {
  vec3 lamps, direction;
  sampleVolume(world, lamps, direction);
  float backlit = 0.5 - 0.5 * dot(direction, toEye);
  float sunBacklit = 0.5 - 0.5 * dot(u_sunDirection, toEye);
  return 0.7 * u_diffuse + lamps * DROP_LAMP_GAIN * (0.3 + backlit * backlit) + u_sunLight * (0.15 + sunBacklit * sunBacklit);
}

// `crossSection` is that of all the drops this one stands for, in m². However wide the streak is drawn, it covers
// that much, so neither the budget nor the resolution changes how heavy the rain looks.
void emitStreak(vec3 head, vec3 travel, float crossSection, float chance) {
  vec2 corner = quadCorner();
  vec3 tail = head - travel;
  tail.z = min(tail.z, head.z + 0.5 * (u_eyeZ - head.z));
  float spread = spreadAt(head.z);
  vec2 from = frameFromWorld(tail);
  vec2 along = frameFromWorld(head) - from;
  float span = length(along);
  along = span > 1e-6 ? along / span : vec2(0.0, -1.0);

  // Close to the eye, drops are out of focus.
  float blur = max(0.0, 1.0 / spread - 2.1) * 0.03;
  float width = max(THINNEST_PIXELS * u_frame.w, 0.006 / spread) + blur;
  vec2 frame = from + along * (corner.y * (span + 2.0 * width) - width) + vec2(-along.y, along.x) * (corner.x - 0.5) * 1.5 * width;
  gl_Position = vec4(clipFromFrame(frame), depthAt(head.z), 1.0);

  vec3 toEye = towardEye(frame);
  float opacity = min(0.85, RAIN_OPACITY * crossSection / (spread * spread * width * (span + 2.0 * width)));
  v_color = vec4(min(dropColor(mix(tail, head, corner.y), toEye), 12.0), 1.0) * opacity * transmittanceTo(head.z, toEye);
  v_along = vec2(corner.x * 2.0 - 1.0, corner.y);
  v_sparkle = vec2(chance * 6.28, length(travel) * (12.0 + 22.0 * fract(chance * 7.0)));
}
#else
out vec4 o_color;

void main() {
  float across = 1.0 - v_along.x * v_along.x;
  float ends = smoothstep(0.0, 0.45, v_along.y) * smoothstep(0.0, 0.15, 1.0 - v_along.y);
  // A drop wobbles as it falls, so its glint comes and goes along the streak.
  float sparkle = 1.0 + 0.4 * sin(v_sparkle.x + v_sparkle.y * v_along.y);
  o_color = v_color * vec4(vec3(sparkle), 1.0) * (across * ends);
}
#endif
