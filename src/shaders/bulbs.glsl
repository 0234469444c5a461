// The sources themselves, at their true size and brightness. The variant MIRROR draws them into a mirror picture,
// but for bulbs in a floor's, which are streaks instead.
#include "lib/air.glsl"
#include "lib/light.glsl"
#include "lib/reflection.glsl"

varying vec2 v_offset;  // in half heights
flat varying vec4 v_shine;  // and how far along the straight part of a tube runs

// Far above white already; more would only make the bloom flicker as the bulb crosses pixels.
const float BRIGHTEST_BULB = 120.0;

#ifdef VERTEX
void main() {
  loadLight(quadIndex());
  bool isArea = l_aim.w == KIND_AREA;
  vec4 pane = lightPane(quadIndex());
  vec2 halfSize = max(isArea ? pane.xy : vec2(1.25 * l_color.w), 1.5 * u_frame.w * spreadAt(l_place.z));
  float straight = l_aim.w == KIND_LINE ? pane.x : 0.0;
  vec2 offset = (quadCorner() * 2.0 - 1.0) * (halfSize + vec2(straight, 0.0));
  v_offset = offset / halfSize;
  vec3 world = l_place.xyz + vec3(mat2(pane.z, pane.w, -pane.w, pane.z) * offset, 0.0);
  bool isShown = l_aim.w != KIND_DISTANT && l_look.y > 0.0;
#ifdef MIRROR
  float base = baseFor(levelAt(l_place.x).x);
  isShown = isShown && beforeMirror(l_place.xyz, base) > 0.05 && (isInPane() || (l_aim.w != KIND_BULB && spreadAt(l_place.z) > NEAREST_SPREAD));
  vec3 end = onMirror(l_place.xyz, base);
  gl_Position = clipInMirror(frameFromWorld(reflected(world, base)));
#else
  isShown = isShown && spreadAt(l_place.z) > NEAREST_SPREAD;
  vec3 end = eyeFrom(l_place.xyz, towardEye(frameFromWorld(l_place.xyz)));
  gl_Position = clipFromWorld(world) - vec4(0.0, 0.0, DEPTH_NUDGE, 0.0);
#endif
  if (!isShown) gl_Position = NOWHERE;
  vec3 toEye = normalize(end - l_place.xyz + vec3(0.0, 0.0, 1e-5));
  float seenArea = halfSize.y * (isArea ? 4.0 * halfSize.x * max(abs(toEye.z), 0.05) : 0.64 * PI * halfSize.x + 3.0 * straight);
  vec3 shine = l_color.rgb * (l_look.y * PI * candelaToward(toEye) / seenArea * transmittance(l_place.xyz, end));
  v_shine = vec4(shine * min(1.0, BRIGHTEST_BULB / max(luminance(shine), 1e-6)), straight / halfSize.x);
}
#else
#include "lib/outputs.glsl"

void main() {
  float fromCore = length(vec2(max(abs(v_offset.x) - v_shine.w, 0.0), v_offset.y));
  float edge = l_aim.w == KIND_AREA ? 1.0 : 1.0 - smoothstep(0.6, 1.0, fromCore);
  o_color = vec4(v_shine.rgb * edge * edge, 0.0);
#ifdef MIRROR
  o_height = vec4(0.0);
#endif
}
#endif
