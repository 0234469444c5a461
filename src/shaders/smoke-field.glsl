// Lays the shaded smoke over the picture. It is coarser than the picture, so only here do solid things cut into it.
#include "lib/smoke-field.glsl"
#include "lib/solid.glsl"

uniform sampler2D u_smokeShaded;
uniform sampler2D u_smokeDepth;  // opacity times the way before the sheet

varying vec2 v_frame;

#ifdef VERTEX
void main() {
  v_frame = frameFromWorld(worldOnSheet(placeInTile(quadCorner())));
  gl_Position = isSmokeNear(placeInTile(vec2(0.5))) ? vec4(clipFromFrame(v_frame), 0.0, 1.0) : NOWHERE;
}
#else
out vec4 o_color;

const float HALF_THICKNESS = 0.35;

void main() {
  vec2 uv = 0.5 + 0.5 * clipFromFrame(v_frame);
  vec4 smoke = textureLod(u_smokeShaded, uv, 0.0);
  if (smoke.a < 0.001) discard;
  float z = u_smokeSheet.z + textureLod(u_smokeDepth, uv, 0.0).r / smoke.a;
  float share = smoothstep(-HALF_THICKNESS, HALF_THICKNESS, z - solidZAt(ivec2(gl_FragCoord.xy), v_frame));
  o_color = smoke / smoke.a * (1.0 - pow(max(1.0 - smoke.a, 0.002), share));
}
#endif
