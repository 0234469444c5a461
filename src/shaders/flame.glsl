// Torch flames, each on a quad round the ellipsoid that holds it. The variant MIRROR draws them into a floor's mirror.
#include "lib/air.glsl"
#include "lib/flame.glsl"
#include "lib/solid.glsl"

varying vec3 v_world;
flat varying vec4 v_root;  // and its height
flat varying float v_seen;

#ifdef VERTEX
void main() {
  loadTorchRecord(u_torches, quadIndex());
  vec3 up = normalize(vec3(torch_lean.x, 1.0, torch_lean.y));
  v_up = up;
  v_across = torch_normal - up * dot(up, torch_normal);
  v_root = vec4(torch_origin + torch_normal * torch_bodyLength, torch_flameHeight);
  vec3 middle = v_root.xyz + up * (FLAME_MIDDLE * v_root.w);
  vec3 toEye = towardEye(frameFromWorld(middle));
  vec2 reach = mix(vec2(FLAME_BOUND), vec2(FLAME_HALF_HEIGHT), abs(up.xy)) + 0.5 * FLAME_BOUND * abs(toEye.xy / toEye.z);
  v_world = middle + vec3((quadCorner() * 2.0 - 1.0) * reach * v_root.w, 0.0);
#ifdef MIRROR
  float base = baseFor(torch_groundY);
  v_seen = beforeMirror(middle, base) > 0.0 ? transmittance(middle, onMirror(middle, base)) : 0.0;
  gl_Position = clipInMirror(frameFromWorld(reflected(v_world, base)));
  gl_Position.z = depthAt(middle.z + 0.1 * v_root.w);
#else
  v_seen = transmittance(middle, eyeFrom(middle, toEye));
  gl_Position = clipFromWorld(v_world);
  gl_Position.z = depthAt(middle.z + FLAME_BOUND * v_root.w * HAS_FLOATS) - DEPTH_NUDGE;
#endif
}
#else
#include "lib/outputs.glsl"

void main() {
#ifdef MIRROR
  o_height = vec4(0.0);
  vec3 way = vec3(0.0, 0.0, -1.0);
  float stop = 1e3;
#else
  vec2 frame = frameFromWorld(v_world);
  vec3 way = -towardEye(frame);
  float stop = (solidZAt(ivec2(gl_FragCoord.xy), frame) - v_world.z) / way.z / v_root.w;
#endif
  vec4 flame = flameAlong((v_world - v_root.xyz) / v_root.w, way, stop);
  o_color = vec4(min(flame.rgb * torch_brightness, BRIGHTEST), flame.a) * v_seen;
}
#endif
