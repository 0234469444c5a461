// Each bulb's streak on the floors, one quad a light. A mirrored lamp shows far beyond the reach of its light,
// so this ignores the range. Areas and lines are in the mirror picture instead. The variant COARSE draws at the size of
// the light buffer.
#include "lib/lit.glsl"
#include "lib/material.glsl"
#include "lib/mirror.glsl"
#include "lib/shadow.glsl"
#include "lib/wet-map.glsl"

varying vec2 v_frame;
varying float v_across;  // from -1 to 1
flat varying float v_seen;
flat varying uvec3 v_casters;

#ifdef VERTEX
// Half the roughness of the roughest floor, which is how far that blurs a streak's shadows.
const float SOFTEST_SHADOW = 0.6;

// Straight lines stay straight in the frame, so only casters that show within a streak's strip of it can shade the streak.
uvec3 castersInStrip(float middle, float halfWidth) {
  uvec3 casters = uvec3(0u);
  for (int i = 0; i < int(light_capsules + light_blocks); i++) {
    loadCasterRecord(u_casters, int(light_firstCaster), i);
    float reach = caster_reach + shadowRadius() + SHARPEST_PENUMBRA + SOFTEST_SHADOW;
    float room = reach + halfWidth * max(spreadAt(caster_position.z - reach), NEAREST_SPREAD) + abs(middle) * reach * u_projection.x;
    casters[i >> 5] |= uint(abs(caster_position.x - middle * spreadAt(caster_position.z)) < room) << (i & 31);
  }
  return casters;
}

void main() {
  loadLightRecord(u_lights, quadIndex());
  vec2 corner = quadCorner();
  bool isLevel = u_hasFloorPlanes == 0.0;
  v_frame = isLevel ? groundCorner(corner) : frameFromClip(corner * 2.0 - 1.0);
  v_across = 0.0;
  v_seen = light_bulb * float(lightsMask(1.0));
  float middle = 0.0;
  float halfWidth = 1e9;
  if (light_kind != KIND_DISTANT) {
    // It lies on the screen's vertical through the bulb, from a little behind the lamp's foot to the eye.
    float height = max(heightOf(light_position), 0.0);
    middle = light_position.x / spreadAt(light_position.z);
    halfWidth = 0.3 + (0.12 + 0.36 * u_groundWet.w * (1.0 - 0.55 * u_groundWet.x)) * height / (u_projection.y + height * u_projection.x);
    float farEnd = frameFromWorld(isLevel ? vec3(0.0, 0.0, light_position.z - 0.5 * height - 0.2) : light_position).y;
    v_across = corner.x * 2.0 - 1.0;
    v_frame = vec2(middle + v_across * halfWidth, min(v_frame.y, farEnd));
    v_seen *= light_kind == KIND_BULB && spreadAt(light_position.z) > NEAREST_SPREAD ? shareInSight(light_position) : 0.0;
  }
  v_casters = v_seen > 0.0 ? castersInStrip(middle, halfWidth) : uvec3(0u);
  vec4 clip = clipFromGroundFrame(v_frame);
  gl_Position = v_seen > 0.0 ? vec4(clip.xy, isLevel ? clip.z - 2.0 * DEPTH_NUDGE : -1.0, 1.0) : NOWHERE;
}
#else
out vec4 o_color;

const float BRIGHTEST_BLENDED = 1.5;
const float BRIGHTEST_FROM_VOLUME = 0.1;

// The sun's shadows are in the light buffer already. Returns whether that serves for a sheen so bright: far above white, a
// blend of its texels would show as steps. In a gap between things, a dim sheen is shaded from the volume, as its floor is.
bool readBeam(vec3 world, float brightness, out float share) {
#ifdef COARSE
  share = texelFetch(u_irradiance, ivec2(gl_FragCoord.xy), 0).a;
  return true;
#else
  vec2 uv;
  vec4 glow;
  if (!findInBuffer(vec4(0.0), uv, glow)) {
    if (brightness > BRIGHTEST_FROM_VOLUME) return false;
    share = beamInVolume(world);
    return true;
  }
  share = textureLod(u_irradiance, uv, 0.0).a;
  return brightness < BRIGHTEST_BLENDED || abs(share - 0.5) > 0.499;
#endif
}

float pastCasters(vec3 world, vec3 way, float roughness, float brightness) {
  float share;
  bool isBuffered = isSkyBeam() && HAS_FLOATS > 0.0;
  if (isBuffered && readBeam(world, brightness, share)) return share;
  nearCasters = v_casters;
  float sharpest = isBuffered ? max(SHARPEST_PENUMBRA, u_frame.w * spreadAt(world.z)) : SHARPEST_PENUMBRA + 0.5 * roughness;
  return unshadowedShare(world, way, 0.0, sharpest);
}

void main() {
#ifdef COARSE
  ivec2 pixel = pixelOfLightTexel(ivec2(gl_FragCoord.xy));
#else
  ivec2 pixel = ivec2(gl_FragCoord.xy);
#endif
  vec4 surface = HAS_FLOATS > 0.0 ? texelFetch(u_surfaces, pixel, 0) : vec4(0.0, 0.0, u_groundWet.w * mix(0.8, 0.17, u_groundWet.x), 0.0);
  if (!isFloor(surface)) discard;
  vec4 plane = floorAt(pixel, v_frame);
  vec3 world = worldFromFrame(v_frame, plane.x);
  vec3 toEye = towardEye(v_frame);
  vec3 way = wayToLight(world);
  vec3 toImage = way * vec3(1.0, plane.w, 1.0);
  float squared = dot(toImage, toImage) + light_radius * light_radius;

  // A wide source blurs its image as roughness does.
  float roughness = sqrt(surface.b * surface.b + 0.25 * light_radius * light_radius / squared);
  float shine = glint(normalOfSlope(surface.rg), toEye, toImage * inversesqrt(squared), roughness);
  // Calm water shows the sun's and the moon's own discs, in the mirror picture.
  float lux = light_roundCandela * (isSkyBeam() ? smoothstep(0.016, 0.06, surface.b) : 1.0);
  if (IS_PAINTED && isSkyBeam()) lux *= 1.0 - smoothstep(0.2, 0.4, surface.b);  // dry art has no sheen
  // They do not glitter where water shows something else. Only the last view's picture is still there to say so.
  vec2 uv = mirrorUvFromFrame(v_frame);
  if (isSkyBeam() && surface.a > 0.0 && uv == fract(uv)) {
    lux *= mix(1.0, mirrorTexel(u_mirrorHeight, bentUv(v_frame, surface.rg, toEye), 1.0).g, surface.a);
  }
  if (light_kind != KIND_DISTANT) {
    float height = max(way.y, 0.0);
    float fade = (1.0 - smoothstep(0.4, 1.0, abs(v_across))) * smoothstep(-0.5 * height - 0.2, 0.1 - 0.1 * height, -way.z);
    lux = candelaToward(-normalize(way + 1e-6)) / squared * fade;
  }
  vec3 color = light_color * (v_seen * lux * shine);
  if (luminance(color) < 0.0005) discard;
  float share = pastCasters(world, way, roughness, luminance(color)) * (isSkyBeam() ? cloudOpening(world) : 1.0);
  // An image is lost in fog, where light that only lights a thing gets through.
  share *= light_kind == KIND_DISTANT ? passedBy(bankDepth(world, world + way)) : transmittance(world, world + way);
  o_color = vec4(min(color * share * transmittance(world, eyeFrom(world, toEye)), 64.0), 0.0);
}
#endif
