// The sources themselves, at their true size and brightness. The variant MIRROR draws the areas into the mirror picture.
#include "lib/air.glsl"
#include "lib/light.glsl"

varying vec2 v_offset;  // from -1 to 1
flat varying vec3 v_shine;

// Far above white already; more would only make the bloom flicker as the bulb crosses pixels.
const float BRIGHTEST_BULB = 120.0;

#ifdef VERTEX
void main() {
  loadLight(quadIndex());
  bool isArea = v_aim.w == KIND_AREA;
  vec4 pane = lightPane(quadIndex());
  vec2 halfSize = max(isArea ? pane.xy : vec2(1.25 * v_color.w), 1.5 * u_frame.w * spreadAt(v_place.z));
  v_offset = quadCorner() * 2.0 - 1.0;
  vec3 world = v_place.xyz + vec3(mat2(pane.z, pane.w, -pane.w, pane.z) * (v_offset * halfSize), 0.0);
  bool isShown = v_aim.w != KIND_SUN && v_casters.w > 0.0 && spreadAt(v_place.z) > NEAREST_SPREAD;
#ifdef MIRROR
  isShown = isShown && isArea;
  vec3 toEye = towardEye(frameFromWorld(v_place.xyz * vec3(1.0, -1.0, 1.0))) * vec3(1.0, -1.0, 1.0);
  gl_Position = vec4(mirrorUvFromFrame(frameFromWorld(world * vec3(1.0, -1.0, 1.0))) * 2.0 - 1.0, 0.0, 1.0);
#else
  vec3 toEye = towardEye(frameFromWorld(v_place.xyz));
  gl_Position = clipFromWorld(world) - vec4(0.0, 0.0, DEPTH_NUDGE, 0.0);
#endif
  if (!isShown) gl_Position = NOWHERE;
  float seenArea = halfSize.x * halfSize.y * (isArea ? 4.0 * toEye.z : 0.64 * PI);
  vec3 shine = v_color.rgb * (v_casters.w * PI * candelaToward(toEye) / seenArea * transmittanceTo(v_place.z, toEye));
  v_shine = shine * min(1.0, BRIGHTEST_BULB / max(luminance(shine), 1e-6));
}
#else
layout(location = 0) out vec4 o_color;
#ifdef MIRROR
layout(location = 1) out vec4 o_height;
#endif

void main() {
  float edge = v_aim.w == KIND_AREA ? 1.0 : 1.0 - smoothstep(0.6, 1.0, length(v_offset));
  o_color = vec4(v_shine * edge * edge, 0.0);
#ifdef MIRROR
  o_height = vec4(0.0);
#endif
}
#endif
