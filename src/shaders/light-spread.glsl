// Brings the coarse direction and glow to the light buffer's size, from the texels that lie on the same surface.
// Where there is none, as on a post, it leaves the depth far, and the lights are drawn again for those texels alone.
#include "lib/screen.glsl"
#include "lib/surfaces.glsl"

uniform sampler2D u_coarseDirection;
uniform sampler2D u_coarseGlow;

#ifndef VERTEX
layout(location = 0) out vec4 o_direction;
layout(location = 1) out vec4 o_glow;

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  vec4 surface = texelFetch(u_surfaces, pixelOfLightTexel(at), 0);
  ivec2 odd = at & 1;
  vec4 same;
  for (int i = 0; i < 4; i++) {
    ivec2 corner = at - odd + 2 * odd * ivec2(i & 1, i >> 1);
    same[i] = float(isSameSurface(surface, texelFetch(u_surfaces, pixelOfLightTexel(corner), 0)));
  }
  vec2 uv = (vec2(at >> 1) + partOnSurface(0.5 * vec2(odd), same) + 0.5) / vec2(textureSize(u_coarseGlow, 0));
  float isFound = float(same != vec4(0.0));
  o_direction = isFound * clamp(textureLod(u_coarseDirection, uv, 0.0), -BRIGHTEST, BRIGHTEST);
  o_glow = vec4(isFound * min(textureLod(u_coarseGlow, uv, 0.0).rgb, BRIGHTEST), keyOfSurface(surface));
  gl_FragDepth = 1.0 - isFound;
}
#endif
