// The ground's own picture.
#include "frame.glsl"
#include "noise.glsl"
#include "picture.glsl"

uniform sampler2D u_groundImage;
uniform sampler2D u_groundNormals;
uniform sampler2D u_groundTurns;
uniform float u_groundTurn;
uniform vec3 u_groundImageForm;
uniform vec3 u_groundNormalsForm;
uniform vec4 u_groundSizes;   // of its image and of its normal map
uniform float u_groundLayer;  // 0 repeats along x, 1 does not, 2 is laid out in the frame and not on the ground
uniform vec4 u_groundTile;    // width, length, far z, the camera's x within a tile
uniform vec4 u_groundColor;   // colour, whether it has an image
uniform float u_groundFill;   // 1 if its colour shows where its image does not, and 0 if nothing does

#ifndef VERTEX
struct Ground {
  vec3 albedo;
  vec2 slope;
  float alpha;
};

Ground groundAt(vec3 world) {
  vec2 uv = ((u_groundLayer == 2.0 ? frameFromWorld(world) : world.xz) + vec2(u_groundTile.w, -u_groundTile.z)) / u_groundTile.xy;
  // The ground is seen edge on, where the usual mipmap would smear it along x.
  vec2 alongX = dFdx(uv);
  vec2 alongY = dFdy(uv) * 0.45;
  if (u_groundLayer == 0.0) uv.x = fract(uv.x);
  if (u_groundLayer == 2.0) uv = clamp(uv, 1e-4, 1.0 - 1e-4);  // the frame's edge may cut a pixel of the grid short of its middle
  vec4 image = samplePicture(u_groundImage, u_groundImageForm, uv, levelAcross(u_groundSizes.xy, alongX, alongY));
  vec3 relief = vec3(0.0, 0.0, 1.0);
  if (u_groundTurn != NO_RELIEF) {
    float level = u_groundImageForm.z > 0.0 ? 0.0 : levelAcross(u_groundSizes.zw, alongX, alongY);
    relief = normalFromMap(samplePicture(u_groundNormals, u_groundNormalsForm, uv, level), u_groundTurn, u_groundTurns, u_groundNormalsForm, uv);
  }
  float covered = step(max(abs(uv.x - 0.5), abs(uv.y - 0.5)), 0.5);
  float alpha = covered * image.a * u_groundColor.a;
  return Ground(
    mix(u_groundColor.rgb, colorFromTexel(image, u_groundImageForm), u_groundFill > 0.0 ? alpha : float(alpha > 0.0)),
    covered * vec2(-relief.x, relief.y) / max(relief.z, 0.2),
    max(alpha, u_groundFill));
}

// The grit of a road: four noises round 0, with about `perMeter` grains to a metre.
vec4 gritAt(vec3 world, float perMeter) {
  return texture(u_noise, vec2(world.x + u_phase.x, world.z) * (perMeter / NOISE_SIZE), -0.7) - 0.5;
}

vec3 gritty(vec3 albedo, vec3 world) {
  if (IS_PAINTED) return albedo;
  return min(albedo * (1.0 + 0.5 * gritAt(world, 56.0).z + 0.15 * gritAt(world, 3.0).x), 1.0);
}
#endif
