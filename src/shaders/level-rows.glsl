// Fills each light's row of lib/tiles-shadow.glsl. A lamp's lines are walked here. A distant light's come from beyond the
// lattice, so the CPU has followed them through the maps.
#define LIGHTS_IN_LOOP
#include "lib/level-shadow.glsl"
#include "lib/matter.glsl"

uniform sampler2D u_beams;  // for each light the texel at which its lines begin; then two texels to a line
uniform vec2 u_rowCount;    // of lights, and of the target
uniform float u_hasGlass;

#ifdef VERTEX
void main() {
  gl_Position = vec4(quadCorner() * vec2(1.0, u_rowCount.x / u_rowCount.y) * 2.0 - 1.0, 0.0, 1.0);
}
#else
out vec4 o_line;

vec4 bytesOf(vec2 shares) {
  uvec2 whole = uvec2(clamp(shares, 0.0, 1.0) * 65535.0);
  return vec4(whole.x >> 8, whole.x & 255u, whole.y >> 8, whole.y & 255u) / 255.0;
}

void main() {
  int row = int(gl_FragCoord.y);
  int line = int(gl_FragCoord.x) & (int(SHADOW_LINES) - 1);
  bool isTint = gl_FragCoord.x > SHADOW_LINES;
  loadLightRecord(u_lights, row);
  o_line = vec4(1.0);
  if (light_kind == KIND_DISTANT) {
    vec4 given = texel(u_beams, int(texel(u_beams, row).x) + 2 * line + int(isTint));
    o_line = isTint ? given : bytesOf(given.xy);
  } else if (!isTint || u_hasGlass > 0.0) {
    float angle = 2.0 * PI * float(line) / SHADOW_LINES;
    float reach = reachOfRow() / u_lattice.z;
    Walk walked = walk(onLattice(light_position.xy), vec2(cos(angle), sin(angle)), reach, STOPS);
    o_line = isTint ? vec4(walked.tint, 0.0) : bytesOf(vec2(walked.reached, walked.toGlass) / reach);
  }
}
#endif
