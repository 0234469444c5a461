// A sprite's record and vertex stage. The variant MIRROR draws it into a mirror, and SRGB into the painted look's sRGB
// target. NEAREST_FIRST reverses the order.
#include "../records/layer-roofs.glsl"
#include "../records/sprite.glsl"
#include "noise.glsl"
#include "picture.glsl"
#include "reflection.glsl"
#include "srgb-target.glsl"
#include "volume.glsl"

uniform sampler2D u_sprites;
uniform sampler2D u_image;
uniform sampler2D u_normals;
uniform sampler2D u_emissive;
uniform vec3 u_imageForm;
uniform vec3 u_normalsForm;
uniform vec3 u_emissiveForm;
uniform float u_lastSprite;
uniform float u_deepestSnow;

// WebGL2 promises 15 varyings, and ANGLE counts gl_FragCoord as one. So s_uv travels in the spare parts of two others.
varying vec4 v_worldAndU;
varying vec4 v_cornerAndV;
flat varying vec4 v_up;  // a metre toward the sky, as shares of the quad and then in the image

// The light at its middle, as half floats, if it is lit as a whole; else 0.
flat varying uvec4 v_cell;

vec2 s_uv;
vec3 s_world;
vec3 s_corner;  // from 0 to 1 across and up the quad, and the u that spans it

// Snow slides off a top edge past this depth.
const float HIGHEST_CAP = 0.14;

bool spriteIs(float flag) {
  return (int(sprite_flags) & int(flag)) != 0;
}

// A thing's image runs this far past its foot, or the coarse mirror would let a line of sky in there.
float footOverlap(float z) {
  return 4.0 * u_frame.w * spreadAt(z);
}

#hook WINDBLOWN_SHAPE
#ifndef WINDBLOWN_SHAPE
#define cornerWithRoom(corner) corner
#define lightAsWhole(foot, axes)
#define bulge() 0.0
#define litterTexel() vec4(0.0)
#endif

#ifdef VERTEX
float levelOf(sampler2D image, vec2 uvPerPixel) {
  vec2 texels = uvPerPixel * vec2(textureSize(image, 0));
  return log2(max(max(texels.x, texels.y), 1e-6)) + SPRITE_SHARPNESS;
}

void main() {
#ifdef NEAREST_FIRST
  loadSpriteRecord(u_sprites, int(u_lastSprite) - quadIndex());
#else
  loadSpriteRecord(u_sprites, quadIndex());
#endif
  vec3 foot = sprite_foot;
  vec4 axes = sprite_axes;
  vec4 uvs = sprite_uvs;
  float snow = spriteIs(IS_UNLIT + IS_SUNKEN) ? 0.0 : min(sprite_snowDepth, HIGHEST_CAP);
  shown_snowDepth = snow;
  shown_vPerMeter = (uvs.y - uvs.w) / length(axes.zw);
  shown_rime = sprite_rime;
  shown_firstRoof = sprite_firstRoof;
  shown_waterline = sprite_waterline;
  shown_axes = vec4(normalize(axes.xy), normalize(axes.zw));
  shown_foot = foot.xy;
  shown_mirrorY = baseFor(max(sprite_groundY, sprite_waterline)) + sprite_mirrorY;
  shown_groundY = sprite_groundY;
  v_cell = uvec4(0u);
#ifdef LIT
  lightAsWhole(foot, axes);
#endif
  vec2 corner = cornerWithRoom(quadCorner());
  if (HAS_SNOW) {
    vec2 up = axes.yw / vec2(dot(axes.xy, axes.xy), dot(axes.zw, axes.zw));
    v_up = vec4(up, up * (uvs.zy - uvs.xw));
    corner += mix(min(snow * up, 0.0), max(snow * up, 0.0), quadCorner());  // room for the cap
  }
  s_corner = vec3(corner, uvs.z - uvs.x);
  s_uv = mix(uvs.xw, uvs.zy, corner);
  s_world = foot + vec3(axes.xy * (corner.x - 0.5 + (HAS_WINDBLOWN ? sprite_bend : 0.0) * corner.y) + axes.zw * corner.y, 0.0);
  vec2 uvPerPixel = (uvs.zw - uvs.xy) / vec2(length(axes.xy), length(axes.zw)) * abs(spreadAt(foot.z)) * metersPerTargetPixel();
  shown_mipmaps = vec3(levelOf(u_image, uvPerPixel), levelOf(u_normals, uvPerPixel), levelOf(u_emissive, uvPerPixel));
  bool isBeforeEye = spreadAt(foot.z) >= NEAREST_SPREAD;
#ifdef MIRROR
  shown_mipmaps += isInPane() ? 2.0 : 1.0;
  if (abs(s_world.y - shown_mirrorY) < footOverlap(foot.z)) {
    s_world.y -= footOverlap(foot.z);
    s_uv.y -= footOverlap(foot.z) * shown_vPerMeter * shown_axes.w;
  }
  bool isShown = (int(sprite_mirrorMask) & int(u_reflection.z)) != 0 && (isInPane() ? beforeMirror(s_world, 0.0) > 0.05 : isBeforeEye);
  gl_Position = isShown ? clipInMirror(frameFromWorld(reflected(s_world, shown_mirrorY))) : NOWHERE;
  gl_Position.z = clamp(depthAt(sprite_sortZ), -1.0, 0.9999);
#else
  gl_Position = vec4(clipInTarget(frameFromWorld(s_world)), clamp(depthAt(sprite_sortZ), -1.0, 0.9999), 1.0);
  float overGround = u_deepestSnow;
#ifndef WRITES_DEPTH
  // The sunken parts of all layers lie in one plane. Vertices snap to parts of a pixel, and that must not let the depth
  // of one part hide a later one.
  overGround += 0.25 * metersPerTargetPixel();
#endif
  if (spriteIs(IS_SUNKEN)) gl_Position.z = clipFromGroundFrame(frameFromWorld(s_world) - vec2(0.0, overGround)).z - 8.0 * DEPTH_NUDGE;
  if (!isBeforeEye) gl_Position = NOWHERE;
#endif
#ifdef WRITES_DEPTH
#ifdef SRGB
  // There the order of drawing decides, and a sunken part's depth is nearer than its place in that.
  if (spriteIs(IS_SUNKEN)) gl_Position = NOWHERE;
#endif
#endif
#ifdef WETNESS
  if (sprite_darkening == 0.0) gl_Position = NOWHERE;  // its pixels hold 0 already
#endif
  packSpriteRecord();
  packShownRecord();
  v_worldAndU = vec4(s_world, s_uv.x);
  v_cornerAndV = vec4(s_corner, s_uv.y);
}
#else
float s_open;  // 1 where rain and snow reach this pixel, and 0 under a roof
float s_snow;  // the depth of the snow here

float dryShareUnder(int index) {
  loadRoofRecord(u_sprites, int(shown_firstRoof) + 1, index);  // the samples follow the row's one texel
  return roof_dryness * smoothstep(0.0, 0.1, roof_height - s_world.y);
}

// Reads what systems/draw/gather/layer-roofs.ts wrote.
float openShare() {
  if (shown_firstRoof == 0.0) return 1.0;
  loadRoofRowRecord(u_sprites, int(shown_firstRoof), 0);
  float at = clamp((s_world.x + roofRow_lean * s_world.y - roofRow_firstX) * roofRow_samplesPerMeter, 0.0, ROOF_SAMPLES - 1.001);
  return 1.0 - mix(dryShareUnder(int(at)), dryShareUnder(int(at) + 1), fract(at));
}

// Every fragment stage begins with this.
void loadSprite() {
  unpackSpriteRecord();
  unpackShownRecord();
  s_world = v_worldAndU.xyz;
  s_corner = v_cornerAndV.xyz;
  s_uv = vec2(v_worldAndU.w, v_cornerAndV.w);
#ifdef SRGB
  // Finer art than the picture's pixels is still lit and wetted a whole one of those at a time.
  if (isFinerThanPicture()) s_world = worldFromFrame(frameOfPicturePixel(), s_world.z);
#endif
  s_open = openShare();
  s_snow = shown_snowDepth * s_open;
}

bool isLitAsWhole() {
  return HAS_WINDBLOWN && v_cell.w != 0u;
}

Cell spriteCell() {
  if (!isLitAsWhole()) return sampleVolume(s_world);
  vec2 both = unpackHalf2x16(v_cell.y);
  return Cell(vec3(unpackHalf2x16(v_cell.x), both.x), vec3(unpackHalf2x16(v_cell.z), unpackHalf2x16(v_cell.w).x), both.y);
}

vec2 spriteUv() {
  vec2 uv = HAS_WINDBLOWN ? s_uv + vec2(bulge() * s_corner.z, 0.0) : s_uv;
#ifdef MIRROR
  // The part past its foot repeats the lowest row.
  uv.y += max(shown_mirrorY + 0.25 * footOverlap(s_world.z) - s_world.y, 0.0) * shown_vPerMeter * shown_axes.w;
#endif
  return uv;
}

bool isOffImage(float metersUp) {
  vec2 corner = s_corner.xy + vec2(HAS_WINDBLOWN ? bulge() : 0.0, 0.0) + metersUp * v_up.xy;
  return any(greaterThan(abs(corner - 0.5), vec2(0.5)));
}

// An actor's emissive map is the game's whole picture. Where that differs, something stands before the actor.
bool isHiddenActor(vec2 uv, vec4 image) {
#ifdef FLAT_VIEW
#ifndef MIRROR
  return spriteIs(IS_ACTOR) && sprite_hasEmissiveMap > 0.0 && distance(image, samplePicture(u_emissive, u_emissiveForm, uv, 0.0)) > 0.02;
#endif
#endif
  return false;
}

#hook SNOW_CAP

vec4 spriteTexel() {
  if (HAS_SNOW && shown_snowDepth > 0.0 && isOffImage(0.0)) return vec4(0.0);
  if (HAS_WINDBLOWN && sprite_blownKind >= BLOWN_LEAF) return litterTexel();
  if (HAS_WINDBLOWN && sprite_bend != 0.0 && abs(s_corner.x + bulge() - 0.5) > 0.5) return vec4(0.0);
  vec4 image = samplePicture(u_image, u_imageForm, spriteUv(), shown_mipmaps.x);
  if (image.a > 0.0 && isHiddenActor(spriteUv(), image)) discard;
  return image;
}

float spriteAlpha(vec4 image) {
#ifndef MIRROR
  if (s_world.y < shown_waterline) return 0.0;
#endif
#ifdef SNOW_CAP
  if (HAS_SNOW && s_snow > 0.0 && image.a < 1.0) image.a = max(image.a, capCoverage());
#endif
  return image.a * sprite_opacity;
}
#endif
