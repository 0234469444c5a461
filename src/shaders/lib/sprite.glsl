// A sprite's record and vertex stage. The variant MIRROR turns it about the ground; NEAREST_FIRST reverses the order.
#include "frame.glsl"

uniform sampler2D u_sprites;
uniform sampler2D u_image;
uniform sampler2D u_normals;
uniform sampler2D u_emissive;
uniform float u_lastSprite;

varying vec2 v_uv;
varying vec3 v_world;
flat varying vec4 v_axes;   // its right and up, of length 1
flat varying vec4 v_tint;   // colour, opacity
flat varying vec4 v_look;   // emission, roundness, tag, whether it has an emissive map
flat varying vec4 v_wet;    // darkening, gloss, roughness
flat varying vec3 v_level;  // the mipmap of each of its images; it faces the eye, so one serves all its pixels

#ifdef VERTEX
float levelOf(sampler2D image, vec2 uvPerPixel) {
  vec2 texels = uvPerPixel * vec2(textureSize(image, 0));
  return log2(max(max(texels.x, texels.y), 1e-6)) + SPRITE_SHARPNESS;
}

void main() {
#ifdef NEAREST_FIRST
  int at = (int(u_lastSprite) - quadIndex()) * int(SPRITE_TEXELS);
#else
  int at = quadIndex() * int(SPRITE_TEXELS);
#endif
  vec3 foot = texel(u_sprites, at).xyz;
  vec4 axes = texel(u_sprites, at + 1);
  vec4 uvs = texel(u_sprites, at + 2);
  v_tint = texel(u_sprites, at + 3);
  v_look = texel(u_sprites, at + 4);
  v_wet = texel(u_sprites, at + 5);
  v_axes = vec4(normalize(axes.xy), normalize(axes.zw));

  vec2 corner = quadCorner();
  v_uv = mix(uvs.xw, uvs.zy, corner);
  v_world = foot + vec3(axes.xy * (corner.x - 0.5) + axes.zw * corner.y, 0.0);
  vec2 uvPerPixel = (uvs.zw - uvs.xy) / vec2(length(axes.xy), length(axes.zw)) * spreadAt(foot.z) * u_frame.w;
  v_level = vec3(levelOf(u_image, uvPerPixel), levelOf(u_normals, uvPerPixel), levelOf(u_emissive, uvPerPixel));
#ifdef MIRROR
  v_level += 1.0;
  gl_Position = vec4(mirrorUvFromFrame(frameFromWorld(v_world * vec3(1.0, -1.0, 1.0))) * 2.0 - 1.0, 0.0, 1.0);
#else
  gl_Position = clipFromWorld(v_world);
#endif
}
#endif
