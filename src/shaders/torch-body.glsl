// A torch's faceted body: a wooden haft, an iron cup and a charred head. The variants are SURFACE and MIRROR.
#include "lib/lit.glsl"
#include "lib/torch.glsl"

varying vec3 v_world;
varying float v_along;
flat varying vec4 v_normal;  // and the height that it is mirrored about
flat varying vec3 v_albedo;

#ifdef VERTEX
// How far along, and the radius there, in body lengths.
const vec2 RINGS[10] = vec2[](
  vec2(0.0, 0.075), vec2(0.035, 0.075), vec2(0.06, 0.03), vec2(0.62, 0.046), vec2(0.64, 0.064),
  vec2(0.69, 0.064), vec2(0.86, 0.125), vec2(0.9, 0.125), vec2(1.0, 0.09), vec2(1.04, 0.0));
const vec3 IRON = vec3(0.09, 0.09, 0.1);
const vec3 WOOD = vec3(0.26, 0.13, 0.055);
const vec3 CHAR = vec3(0.025);

void main() {
  loadTorchRecord(u_torches, quadIndex() / 54);
  int band = quadIndex() % 54 / 6;
  float facet = float(quadIndex() % 6);
  mat3 frame = mat3(torch_tangent, cross(torch_normal, torch_tangent), torch_normal);
  vec2 ring = RINGS[band + int(quadCorner().y)];
  float angle = (facet + quadCorner().x) * PI / 3.0;
  v_world = torch_origin + frame * vec3(ring.y * cos(angle), ring.y * sin(angle), ring.x) * torch_bodyLength;
  v_along = ring.x;
  vec2 rise = RINGS[band + 1] - RINGS[band];
  angle = (facet + 0.5) * PI / 3.0;
  v_normal = vec4(frame * normalize(vec3(rise.x * cos(angle), rise.x * sin(angle), -rise.y)), baseFor(torch_groundY));
  v_albedo = band == 2 ? WOOD : band > 6 ? CHAR : IRON * (band == 5 ? 1.0 : 1.8);
  gl_Position = clipFromWorld(v_world);
#ifdef MIRROR
  gl_Position.xy = clipInMirror(frameFromWorld(reflected(v_world, v_normal.w))).xy;
#endif
}
#else
#include "lib/outputs.glsl"

void main() {
#ifdef SURFACE
  o_color = vec4(v_world.z, 1.0, 0.0, -2.0);
#else
  vec3 normal = v_normal.xyz;
  Lit lit = litFromCell(sampleVolume(v_world + 0.1 * normal), normal, 0.7);
  float embers = smoothstep(0.88, 1.0, v_along) * valueNoise(90.0 * (v_world.xy + v_world.z + vec2(u_phase.x, 0.0))).r;
  vec3 color = v_albedo * (min(lit.light, 6.0 / HEADROOM + 2.0 * u_diffuse) + skyLightOn(normal));
  color += torch_edgeColor * torch_brightness * min(torch_heat, 1.0) * embers * embers;
#ifdef MIRROR
  if (v_world.y < v_normal.w) discard;
  o_height = vec4(packedHeight(v_world.y - v_normal.w), 0.0, 0.0, 1.0);
  o_color = vec4(throughAir(color, v_world, onMirror(v_world, v_normal.w)), 1.0);
#else
  o_color = vec4(throughAir(color, v_world, eyeFrom(v_world, towardEye(frameFromWorld(v_world)))), 1.0);
#endif
#endif
}
#endif
