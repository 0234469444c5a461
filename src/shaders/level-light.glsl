// Spreads the probes over the texels in sight, and into rock, as lib/tiles-light.glsl reads them.
#include "lib/air.glsl"
#include "lib/level-shadow.glsl"
#include "lib/matter.glsl"

uniform sampler2D u_probeSky;
uniform sampler2D u_probeLight;

#ifdef VERTEX
void main() {
  gl_Position = vec4(mix(u_latticeView.xy, u_latticeView.zw, quadCorner()) / vec2(textureSize(u_matter, 0)) * 2.0 - 1.0, 0.0, 1.0);
}
#else
out vec4 o_place;

void main() {
  ivec2 own = ivec2(gl_FragCoord.xy);
  vec4 face = texelFetch(u_faces, own, 0);
  ivec2 at = own + ivec2(255.0 * face.xy + 0.5) - 128;
  vec4 weights = probeWeights(at, int(255.0 * texelFetch(u_faces, at, 0).w + 0.5));
  weights /= dot(weights, vec4(1.0)) + 1e-9;
  vec3 sky = vec3(0.0);
  vec3 light = vec3(0.0);
  for (int i = 0; i < 4; i++) {
    ivec2 probe = firstProbeNear(at) + ivec2(i & 1, i >> 1);
    sky += weights[i] * texelFetch(u_probeSky, probe, 0).rgb;
    light += weights[i] * texelFetch(u_probeLight, probe, 0).rgb;
  }
  sky = mix(min(paintedSky(sky), 1.0) * face.z, vec3(1.0), u_levelGains.x);
  s_place.a = min(sky.r, min(sky.g, sky.b));
  light = light * face.z * lampGainHere() + (sky - s_place.a) * u_openLight + (1.0 - sky) * u_dark.rgb;
  o_place = vec4(min(light + u_levelGains.z * glowOf(matterAt(own)), BRIGHTEST), s_place.a);
}
#endif
