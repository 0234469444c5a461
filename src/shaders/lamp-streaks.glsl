// Each bulb's streak on the ground, one quad a light. A mirrored lamp shows far beyond the reach of its light,
// so this ignores the range. Areas are in the mirror picture instead.
#include "lib/air.glsl"
#include "lib/light.glsl"
#include "lib/material.glsl"
#include "lib/surfaces.glsl"

uniform vec4 u_groundWet;

varying vec2 v_frame;
varying vec2 v_edge;  // from -1 to 1 across, and 0 to 1 from the far end

#ifdef VERTEX
void main() {
  loadLight(quadIndex());
  vec2 corner = quadCorner();
  v_frame = groundCorner(corner);
  v_edge = vec2(0.0, 1.0);
  if (v_aim.w != KIND_SUN) {
    // It lies on the screen's vertical through the bulb, from a little behind the lamp's foot to the eye.
    float height = max(v_place.y, 0.0);
    float halfWidth = 0.3 + (0.12 + 0.36 * u_groundWet.z * (1.0 - 0.55 * u_groundWet.y)) * height / (u_projection.y + height * u_projection.x);
    float farEnd = frameFromWorld(vec3(0.0, 0.0, v_place.z - 0.5 * height - 0.2)).y;
    v_frame = vec2(v_place.x / spreadAt(v_place.z) + (corner.x * 2.0 - 1.0) * halfWidth, min(v_frame.y, farEnd));
    v_edge = vec2(corner.x * 2.0 - 1.0, (farEnd - v_frame.y) / (0.4 * u_projection.y * (height + 0.4)));
  }
  bool isShown = v_aim.w != KIND_AREA && v_casters.w > 0.0 && (v_aim.w == KIND_SUN || spreadAt(v_place.z) > NEAREST_SPREAD);
  gl_Position = isShown ? clipFromGroundFrame(v_frame) - vec4(0.0, 0.0, DEPTH_NUDGE, 0.0) : NOWHERE;
}
#else
out vec4 o_color;

void main() {
  vec4 surface = texelFetch(u_surfaces, ivec2(gl_FragCoord.xy), 0);
  if (!isGround(surface)) discard;
  vec3 world = groundFromFrame(v_frame);
  vec3 toEye = towardEye(v_frame);
  vec3 way = wayToLight(world);
  float squared = dot(way, way) + v_color.w * v_color.w;
  vec3 toLight = way * inversesqrt(squared);

  // A wide source blurs its image as roughness does.
  float roughness = sqrt(surface.b * surface.b + 0.25 * v_color.w * v_color.w / squared);
  float shine = glint(normalize(vec3(-surface.r, 1.0, -surface.g)), toEye, toLight, roughness);
  float fade = (1.0 - smoothstep(0.4, 1.0, abs(v_edge.x))) * smoothstep(0.0, 1.0, v_edge.y);
  vec3 color = v_color.rgb * (v_casters.w * candelaToward(-toLight) / squared * shine * fade);
  if (luminance(color) < 0.0005) discard;
  float seen = unshadowedShare(world, way, 0.0, SHARPEST_PENUMBRA + 0.5 * roughness);
  o_color = vec4(min(color * seen * transmittanceTo(world.z, toEye), 64.0), 0.0);
}
#endif
