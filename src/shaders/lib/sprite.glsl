// A sprite's record and vertex stage. The variant MIRROR draws it into a mirror; NEAREST_FIRST reverses the order.
#include "picture.glsl"
#include "reflection.glsl"
#include "volume.glsl"
#include "windblown.glsl"

uniform sampler2D u_sprites;
uniform sampler2D u_image;
uniform sampler2D u_normals;
uniform sampler2D u_emissive;
uniform vec3 u_imageForm;
uniform vec3 u_normalsForm;
uniform vec3 u_emissiveForm;
uniform float u_lastSprite;
uniform float u_deepestSnow;

varying vec2 v_uv;
varying vec3 v_world;
flat varying vec4 v_axes;   // its right and up, of length 1
flat varying vec4 v_tint;   // colour, opacity
flat varying vec4 v_look;   // emission, roundness, tag, whether it has an emissive map
flat varying vec4 v_wet;    // darkening, gloss, roughness, flags
flat varying vec4 v_more;   // light mask, reflectance, rivulets, the level of any water that it stands in
flat varying vec4 v_foot;   // its x and y, the height that it is mirrored about, the ground's height
flat varying vec3 v_snow;   // its depth in metres, v for each metre along the sprite's up, rime
flat varying vec4 v_up;     // a metre toward the sky, as shares of the quad and then in the image
flat varying vec3 v_level;  // the mipmap of each of its images; it faces the eye, so one serves all its pixels

// The light at its middle, as half floats, if it is lit as a whole; else 0.
flat varying uvec4 v_cell;

// Leaves overlap many times and are mostly edge, so a spray or a tuft up to this size is lit as a whole.
const float LARGEST_SPRAY = 2.0;

// Snow slides off a top edge past this depth.
const float HIGHEST_CAP = 0.14;

bool spriteIs(float flag) {
  return (int(v_wet.w) & int(flag)) != 0;
}

// A thing's image runs this far past its foot, or the coarse mirror would let a line of sky in there.
float footOverlap(float z) {
  return 4.0 * u_frame.w * spreadAt(z);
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
  vec4 foot = texel(u_sprites, at);  // and the ground's height
  vec4 axes = texel(u_sprites, at + 1);
  vec4 uvs = texel(u_sprites, at + 2);
  v_tint = texel(u_sprites, at + 3);
  v_look = texel(u_sprites, at + 4);
  v_wet = texel(u_sprites, at + 5);
  v_more = texel(u_sprites, at + 6);
  vec4 order = texel(u_sprites, at + 7);  // the z that it is sorted by, its mirror mask, its mirror's height, its snow
  float snow = spriteIs(IS_UNLIT + IS_SUNKEN) ? 0.0 : min(order.w, HIGHEST_CAP);
  v_snow = vec3(snow, (uvs.y - uvs.w) / length(axes.zw), texel(u_sprites, at + 8).x);
  v_axes = vec4(normalize(axes.xy), normalize(axes.zw));
  v_foot = vec4(foot.xy, baseFor(max(foot.w, v_more.w)) + order.z, foot.w);

  v_blown = HAS_WINDBLOWN ? texel(u_sprites, at + int(SPRITE_TEXELS) - 2) : vec4(0.0);
  v_build = HAS_WINDBLOWN ? texel(u_sprites, at + int(SPRITE_TEXELS) - 1) : vec4(0.0);
  v_cell = uvec4(0u);
#ifdef LIT
  if (HAS_WINDBLOWN && (isPlate() || v_blown.y > 0.0) && max(length(axes.xy), length(axes.zw)) < LARGEST_SPRAY) {
    Cell cell = sampleVolume(foot.xyz + vec3(0.5 * axes.zw, 0.0));
    v_cell.xy = uvec2(packHalf2x16(cell.lamps.rg), packHalf2x16(vec2(cell.lamps.b, cell.beam)));
    v_cell.zw = uvec2(packHalf2x16(cell.direction.xy), packHalf2x16(vec2(cell.direction.z, 1.0)));
  }
#endif
  vec2 corner = cornerWithRoom(quadCorner());
  if (HAS_SNOW) {
    vec2 up = axes.yw / vec2(dot(axes.xy, axes.xy), dot(axes.zw, axes.zw));
    v_up = vec4(up, up * (uvs.zy - uvs.xw));
    corner += mix(min(snow * up, 0.0), max(snow * up, 0.0), quadCorner());  // room for the cap
  }
  v_corner = vec3(corner, uvs.z - uvs.x);
  v_uv = mix(uvs.xw, uvs.zy, corner);
  v_world = foot.xyz + vec3(axes.xy * (corner.x - 0.5 + v_blown.z * corner.y) + axes.zw * corner.y, 0.0);
  vec2 uvPerPixel = (uvs.zw - uvs.xy) / vec2(length(axes.xy), length(axes.zw)) * abs(spreadAt(foot.z)) * u_frame.w;
  v_level = vec3(levelOf(u_image, uvPerPixel), levelOf(u_normals, uvPerPixel), levelOf(u_emissive, uvPerPixel));
  bool isBeforeEye = spreadAt(foot.z) >= NEAREST_SPREAD;
#ifdef MIRROR
  v_level += isInPane() ? 2.0 : 1.0;
  if (abs(v_world.y - v_foot.z) < footOverlap(foot.z)) {
    v_world.y -= footOverlap(foot.z);
    v_uv.y -= footOverlap(foot.z) * v_snow.y * v_axes.w;
  }
  bool isShown = (int(order.y) & int(u_reflection.z)) != 0 && (isInPane() ? beforeMirror(v_world, 0.0) > 0.05 : isBeforeEye);
  gl_Position = isShown ? clipInMirror(frameFromWorld(reflected(v_world, v_foot.z))) : NOWHERE;
  gl_Position.z = clamp(depthAt(order.x), -1.0, 0.9999);
#else
  gl_Position = vec4(clipFromFrame(frameFromWorld(v_world)), clamp(depthAt(order.x), -1.0, 0.9999), 1.0);
  if (spriteIs(IS_SUNKEN)) gl_Position.z = clipFromGroundFrame(frameFromWorld(v_world) - vec2(0.0, u_deepestSnow)).z - 8.0 * DEPTH_NUDGE;
  if (!isBeforeEye) gl_Position = NOWHERE;
#endif
}
#else
bool isLitAsWhole() {
  return HAS_WINDBLOWN && v_cell.w != 0u;
}

Cell spriteCell() {
  if (!isLitAsWhole()) return sampleVolume(v_world);
  vec2 both = unpackHalf2x16(v_cell.y);
  return Cell(vec3(unpackHalf2x16(v_cell.x), both.x), vec3(unpackHalf2x16(v_cell.z), unpackHalf2x16(v_cell.w).x), both.y);
}

vec2 spriteUv() {
  vec2 uv = HAS_WINDBLOWN ? v_uv + vec2(bulge() * v_corner.z, 0.0) : v_uv;
#ifdef MIRROR
  // The part past its foot repeats the lowest row.
  uv.y += max(v_foot.z + 0.25 * footOverlap(v_world.z) - v_world.y, 0.0) * v_snow.y * v_axes.w;
#endif
  return uv;
}

bool isOffImage(float metersUp) {
  vec2 corner = v_corner.xy + vec2(HAS_WINDBLOWN ? bulge() : 0.0, 0.0) + metersUp * v_up.xy;
  return any(greaterThan(abs(corner - 0.5), vec2(0.5)));
}

float coverageAbove(float meters) {
  return isOffImage(meters) ? 0.0 : samplePicture(u_image, u_imageForm, spriteUv() + meters * v_up.zw, v_level.x).a;
}

float capDepth() {
  return v_snow.x * (0.6 + 0.4 * valueNoise(vec2(4.0 * (v_world.x - v_foot.x), v_look.z)).r);
}

// Snow stands on the outline, wherever the thing is as thick as the snow is deep. Over a wire it would hang in the air.
float capCoverage() {
  float depth = capDepth();
  float under = coverageAbove(-depth);
  if (under == 0.0) return 0.0;
  float solid = 0.0;
  for (int i = 0; i < 8; i++) solid += coverageAbove(-depth * (float(i) + 0.5) / 4.0);
  return under * smoothstep(3.0, 4.0, solid);
}

vec4 spriteTexel() {
  if (HAS_SNOW && v_snow.x > 0.0 && isOffImage(0.0)) return vec4(0.0);
  if (HAS_WINDBLOWN && v_blown.x >= BLOWN_LEAF) return litterTexel();
  if (HAS_WINDBLOWN && v_blown.z != 0.0 && abs(v_corner.x + bulge() - 0.5) > 0.5) return vec4(0.0);
  return samplePicture(u_image, u_imageForm, spriteUv(), v_level.x);
}

float spriteAlpha(vec4 image) {
#ifndef MIRROR
  if (v_world.y < v_more.w) return 0.0;
#endif
  if (HAS_SNOW && v_snow.x > 0.0 && image.a < 1.0) image.a = max(image.a, capCoverage());
  return image.a * v_tint.a;
}
#endif
