// A sprite's record and vertex stage. The variant MIRROR turns it about the ground; NEAREST_FIRST reverses the order.
#include "frame.glsl"
#include "picture.glsl"

uniform sampler2D u_sprites;
uniform sampler2D u_image;
uniform sampler2D u_normals;
uniform sampler2D u_emissive;
uniform vec3 u_imageForm;
uniform vec3 u_normalsForm;
uniform vec3 u_emissiveForm;
uniform float u_lastSprite;

varying vec2 v_uv;
varying vec3 v_world;
varying float v_aboveBase;  // its height over the line that it is mirrored about
flat varying vec4 v_axes;   // its right and up, of length 1
flat varying vec4 v_tint;   // colour, opacity
flat varying vec4 v_look;   // emission, roundness, tag, whether it has an emissive map
flat varying vec4 v_wet;    // darkening, gloss, roughness, flags
flat varying vec3 v_level;  // the mipmap of each of its images; it faces the eye, so one serves all its pixels

bool spriteIs(float flag) {
  return (int(v_wet.w) & int(flag)) != 0;
}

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
  vec4 foot = texel(u_sprites, at);
  vec4 axes = texel(u_sprites, at + 1);
  vec4 uvs = texel(u_sprites, at + 2);
  v_tint = texel(u_sprites, at + 3);
  v_look = texel(u_sprites, at + 4);
  v_wet = texel(u_sprites, at + 5);
  v_axes = vec4(normalize(axes.xy), normalize(axes.zw));

  vec2 corner = quadCorner();
  v_uv = mix(uvs.xw, uvs.zy, corner);
  v_world = foot.xyz + vec3(axes.xy * (corner.x - 0.5) + axes.zw * corner.y, 0.0);
  v_aboveBase = v_world.y - foot.w;
  vec2 uvPerPixel = (uvs.zw - uvs.xy) / vec2(length(axes.xy), length(axes.zw)) * spreadAt(foot.z) * u_frame.w;
  v_level = vec3(levelOf(u_image, uvPerPixel), levelOf(u_normals, uvPerPixel), levelOf(u_emissive, uvPerPixel));
#ifdef MIRROR
  v_level += 1.0;
  vec2 mirrored = frameFromWorld(v_world - vec3(0.0, 2.0 * v_aboveBase, 0.0));
  gl_Position = spriteIs(IS_MIRRORED) ? vec4(mirrorUvFromFrame(mirrored) * 2.0 - 1.0, 0.0, 1.0) : NOWHERE;
#else
  gl_Position = clipFromWorld(v_world);
  if (spriteIs(IS_SUNKEN)) gl_Position.z = clipFromGroundFrame(frameFromWorld(v_world)).z - 4.0 * DEPTH_NUDGE;
#endif
}
#endif
