// Finds where each ray of each probe ends. That holds until the tiles change, whatever the lights do.
#include "lib/frame.glsl"
#include "lib/matter.glsl"
#include "lib/probe-rays.glsl"
#include "lib/screen.glsl"

uniform sampler2D u_faces;
uniform sampler2D u_skyBeyond;  // as systems/draw/tiles/light/sky-beyond.ts leaves it

#ifndef VERTEX
layout(location = 0) out vec4 o_end;
layout(location = 1) out vec4 o_color;

float skyBeyond(ivec2 at, float angle) {
  ivec2 size = textureSize(u_matter, 0);
  ivec2 posts = size / int(POST_TEXELS);
  ivec2 own = at / int(POST_TEXELS);
  int post = at.y >= size.y - 2 ? own.x : posts.x + own.y + (2 * at.x > size.x ? posts.y : 0);
  int index = post * int(SKY_HEADINGS) + int(min(angle / PI, 0.999) * SKY_HEADINGS);
  return texel(u_skyBeyond, index >> 2)[index & 3];
}

// The nearest that the texel can see, or none.
ivec3 probeBeside(ivec2 at) {
  vec4 weights = probeWeights(at, int(255.0 * texelFetch(u_faces, at, 0).w + 0.5));
  int best = 0;
  for (int i = 1; i < 4; i++) best = weights[i] > weights[best] ? i : best;
  return ivec3(firstProbeNear(at) + ivec2(best & 1, best >> 1), weights[best] > 0.0);
}

void main() {
  ivec2 probes = textureSize(u_matter, 0) / int(PROBE_TEXELS);
  ivec2 inBlock = ivec2(gl_FragCoord.xy) / probes;
  ivec2 probe = ivec2(gl_FragCoord.xy) - inBlock * probes;
  float angle = angleOfRay(probe, inBlock.x + inBlock.y * RAY_BLOCK.x);
  o_end = o_color = vec4(RAY_IS_LOST);
  if (isRock(texelOfProbe(probe))) return;
  Walk walked = walk(vec2(texelOfProbe(probe)) + 0.5, vec2(cos(angle), sin(angle)), 1e4, STOPS | GLOWS);
  o_color.rgb = walked.tint * (walked.met.a > 0.0 ? walked.met.rgb : vec3(1.0));
  if (glowOf(walked.met) > 0.0) {
    o_end.zw = vec2(RAY_MEETS_GLOW / 255.0, sqrt(glowOf(walked.met)));
  } else if (walked.met.a > 0.0) {
    ivec3 beside = probeBeside(walked.before);
    o_end = vec4(vec3(beside.xy, RAY_MEETS_WALL * float(beside.z)) / 255.0, 1.0);
  } else if (angle < PI) {
    // The sky counts as it would on a level surface.
    o_end.zw = vec2(RAY_MEETS_SKY / 255.0, sqrt(sin(angle) * skyBeyond(walked.before, angle)));
  }
}
#endif
