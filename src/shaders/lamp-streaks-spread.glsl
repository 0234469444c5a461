// Lays streaks that were drawn at the light buffer's size over the floors.
#include "lib/surfaces.glsl"

uniform sampler2D u_lampStreaks;

#ifdef VERTEX
void main() {
  vec2 frame = u_hasFloorPlanes > 0.0 ? frameFromClip(quadCorner() * 2.0 - 1.0) : groundCorner(quadCorner());
  gl_Position = vec4(clipFromFrame(frame), 0.0, 1.0);
}
#else
out vec4 o_color;

void main() {
  vec2 uv = ((gl_FragCoord.xy - 0.5) * u_perLightStep + 0.5) * u_lightTexels.zw;
  o_color = textureLod(u_lampStreaks, uv, 0.0);
  if (o_color == vec4(0.0) || !isFloor(texelFetch(u_surfaces, ivec2(gl_FragCoord.xy), 0))) discard;
}
#endif
