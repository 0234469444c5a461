// For what floats in the air, in the picture or (the variant MIRROR) in a mirror: its place, its light and its fog.
#include "air.glsl"
#include "blaze.glsl"
#include "reflection.glsl"
#include "solid.glsl"
#include "volume.glsl"

varying vec3 v_world;
varying vec3 v_lamps;
varying vec3 v_toLamps;
varying vec4 v_fog;  // the light that the air adds, and the share that it lets through
flat varying vec2 v_ground;  // the height that it is mirrored about, and the share of the sky's beam that it gets
#ifdef COARSE
flat varying float v_thickness;
#endif

#ifdef VERTEX
// It hides behind only what is `thickness` nearer than itself. `lit` is where its light is taken.
void placeAfloat(vec3 world, vec3 middle, vec3 lit, float thickness) {
  v_world = world;
#ifdef COARSE
  v_thickness = thickness;
#endif
  Cell cell = sampleVolume(lit);
  v_lamps = cell.lamps;
  v_toLamps = cell.direction;
  v_ground = vec2(baseFor(levelAt(middle.x).height), sampleVolume(middle).beam);
  bool isShown = spreadAt(middle.z) > 2.0 * NEAREST_SPREAD;
#ifdef MIRROR
  vec3 end = onMirror(middle, v_ground.x);
  isShown = isInPane() ? beforeMirror(middle, 0.0) > 0.0 : isShown;
  gl_Position = clipInMirror(frameFromWorld(reflected(world, v_ground.x)));
#else
  vec3 end = eyeFrom(middle, towardEye(frameFromWorld(middle)));
  gl_Position = clipFromWorld(world);
#endif
  gl_Position.z = clamp(depthAt(middle.z + min(thickness, 0.5 * spreadAt(middle.z) * u_eyeZ)), -1.0, 0.9999);
  vec3 added = throughAir(vec3(0.0), middle, end);
  v_fog = vec4(added, throughAir(vec3(1.0), middle, end).g - added.g);
  if (!isShown) gl_Position = NOWHERE;
}
#else
#include "outputs.glsl"

// Light wraps far round a puff, since it is scattered through it.
vec3 lightAfloat(vec3 normal) {
  standAt(v_world);
  float lamps = max(0.5 + 0.6 * dot(normal, v_toLamps), 0.12);
  float beam = 0.5 + 0.5 * dot(normal, u_beamDirection);
  return skyLightOn(normal) + v_lamps * lamps + u_beamLight * v_ground.y * (0.12 + 0.8 * beam * beam);
}

// The share of it that is clear of the ground and of sprites. It reaches `depth` before and behind its plane.
float shareClear(float depth) {
#ifdef MIRROR
  if (isInPane()) return 1.0;
  return smoothstep(0.0, 0.3 * depth + 1e-3, v_world.y - v_ground.x);
#else
#ifdef COARSE
  // There is no depth buffer, so roofs and hills are tested here. The pixel is the one that effect-puffs.glsl expects.
  ivec2 pixel = ivec2(gl_FragCoord.xy) * int(PUFF_STEP);
  vec4 surface = texelFetch(u_surfaces, pixel, 0);
  if (isFloor(surface) && floorAt(pixel, frameFromWorld(v_world)).x > v_world.z + v_thickness) return 0.0;
  float before = v_world.z - (isSprite(surface) ? zOf(surface) : FAR_AWAY);
#else
  float before = v_world.z - spriteZAt(frameFromWorld(v_world));
#endif
  return smoothstep(-depth - 0.03, 0.2 * depth - 0.01, before) * smoothstep(-0.3 * depth - 0.03, 0.2 * depth - 0.01, heightOf(v_world));
#endif
}

// `lit` covers by `alpha`, and `glow` is added as it is.
void emitAfloat(vec3 lit, float alpha, vec3 glow) {
  o_color = vec4(min((lit * alpha + glow) * v_fog.a + v_fog.rgb * alpha, BRIGHTEST), alpha);
#ifdef MIRROR
  o_height = vec4(packedHeight(max(v_world.y - v_ground.x, 0.0)), 0.0, 0.0, 1.0) * alpha;
#endif
}
#endif
