// Standing water replaces the ground's gloss with the slope of its waves.
#include "lib/frame.glsl"
#include "lib/puddle.glsl"
#include "lib/rings.glsl"

uniform sampler2D u_waves;
uniform vec4 u_groundWet;
uniform float u_waveRewind;  // the steps by which the picture is behind the field

varying vec2 v_frame;

#ifdef VERTEX
void main() {
  loadPuddle(quadIndex());
  vec2 ground = v_ellipse.xy + (quadCorner() * 2.0 - 1.0) * v_ellipse.zw;
  // No nearer than the ground at the frame's bottom, since a corner behind the eye has no place in the frame.
  ground.y = min(ground.y, groundFromFrame(groundCorner(vec2(0.0))).z);
  v_frame = frameFromWorld(vec3(ground.x, 0.0, ground.y));
  gl_Position = clipFromGroundFrame(v_frame) - vec4(0.0, 0.0, DEPTH_NUDGE, 0.0);
}
#else
out vec4 o_surface;

float heightMm(vec2 cell) {
  vec2 wave = textureLod(u_waves, cell / u_waveSize, 0.0).rg;
  return wave.r - wave.g * u_waveRewind;
}

vec2 waveSlope(vec2 fromCenter) {
  vec2 cell = v_slot + fromCenter / v_puddle.z;
  const vec2 STEP = vec2(0.6, 0.0);
  vec2 rise = vec2(heightMm(cell + STEP.xy) - heightMm(cell - STEP.xy), heightMm(cell + STEP.yx) - heightMm(cell - STEP.yx));
  return rise / (2000.0 * STEP.x * v_puddle.z);
}

void main() {
  vec2 ground = groundFromFrame(v_frame).xz;
  vec2 fromCenter = ground - v_ellipse.xy;
  float metersPerPixel = abs(dFdy(ground.y));
  float inset = puddleDepth(fromCenter) * min(v_ellipse.z, v_ellipse.w);
  if (inset <= 0.0) discard;
  float cover = smoothstep(0.0, max(0.16, metersPerPixel), inset);

  vec2 slope = v_puddle.w > 0.0 ? waveSlope(fromCenter) : ringSlope(ground, u_groundWet.w, metersPerPixel);
  // Waves finer than a pixel, and the drops that leave no dent, become roughness.
  float unseen = smoothstep(0.03, 0.07, metersPerPixel);
  float roughness = 0.01 + u_groundWet.w * (0.008 + 0.04 * unseen);
  o_surface = vec4(slope * (1.0 - unseen), roughness, 1.0) * cover;
}
#endif
