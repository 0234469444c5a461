// The ground's own picture, and the vertex stage of the passes that cover it.
#include "material.glsl"
#include "noise.glsl"
#include "picture.glsl"

uniform sampler2D u_groundImage;
uniform sampler2D u_groundNormals;
uniform vec3 u_groundImageForm;
uniform vec3 u_groundNormalsForm;
uniform float u_groundLayer;  // 0 repeats along x, 1 does not, 2 is laid out in the frame and not on the ground
uniform vec4 u_groundTile;   // width, length, far z, the camera's x within a tile
uniform vec4 u_groundColor;  // colour, whether it has an image
uniform vec4 u_groundWet;    // darkening, gloss, dry roughness, rain on it from 0 to 1

varying vec2 v_frame;

#ifdef VERTEX
void main() {
  v_frame = groundCorner(quadCorner());
  gl_Position = clipFromGroundFrame(v_frame);
}
#else
struct Ground {
  vec3 albedo;
  vec3 normal;
};

Ground groundAt(vec3 world) {
  vec2 uv = ((u_groundLayer == 2.0 ? v_frame : world.xz) + vec2(u_groundTile.w, -u_groundTile.z)) / u_groundTile.xy;
  // The ground is seen edge on, where the usual mipmap would smear it along x.
  vec2 alongX = dFdx(uv) * (1.0 - u_groundImageForm.z);
  vec2 alongY = dFdy(uv) * (1.0 - u_groundImageForm.z) * 0.45;
  if (u_groundLayer == 0.0) uv.x = fract(uv.x);
  vec4 image = textureGrad(u_groundImage, pictureUv(u_groundImage, u_groundImageForm, uv), alongX, alongY);
  vec3 relief = normalFromTexel(textureGrad(u_groundNormals, pictureUv(u_groundNormals, u_groundNormalsForm, uv), alongX, alongY));
  float covered = step(max(abs(uv.x - 0.5), abs(uv.y - 0.5)), 0.5);
  return Ground(
    mix(u_groundColor.rgb, colorFromTexel(image, u_groundImageForm), covered * image.a * u_groundColor.a),
    mix(vec3(0.0, 1.0, 0.0), vec3(relief.x, relief.z, -relief.y), covered));
}

// The grit of a road: four noises round 0, with about `perMeter` grains to a metre.
vec4 gritAt(vec3 world, float perMeter) {
  return texture(u_noise, vec2(world.x + u_phase.x, world.z) * (perMeter / NOISE_SIZE), -0.7) - 0.5;
}
#endif
