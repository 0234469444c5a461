// One quad a light: what it gives the surface at each pixel, from which way, and its glow in the air before it.
#include "lib/air.glsl"
#include "lib/light.glsl"
#include "lib/surfaces.glsl"

#ifdef VERTEX
void main() {
  loadLight(quadIndex());
  vec4 bounds = lightBounds(quadIndex());
  gl_Position = vec4(clipFromFrame(mix(bounds.xy, bounds.zw, quadCorner())), 0.0, 1.0);
}
#else
layout(location = 0) out vec4 o_irradiance;
layout(location = 1) out vec4 o_direction;
layout(location = 2) out vec4 o_glow;

const int GLOW_SAMPLES = 4;

// Seen from the light, the eye's way is a fan of angles, and the inverse square is the same for each equal slice of it.
// This sums what is left over the slices: the beam, the easing, and mist's liking for scattering forward.
float sumOverFan(vec2 angles, float nearest, vec2 aimInFan, bool isBeam) {
  float slice = (angles.y - angles.x) / float(GLOW_SAMPLES);
  if (slice <= 0.0) return 0.0;
  vec2 turn = vec2(cos(slice), sin(slice));
  vec2 ray = vec2(cos(angles.x + 0.5 * slice), sin(angles.x + 0.5 * slice));
  float sum = 0.0;
  for (int i = 0; i < GLOW_SAMPLES; i++) {
    float beam = isBeam ? beamShare(dot(ray, aimInFan)) : 1.0;
    sum += beam * rangeEase(nearest * nearest / (ray.x * ray.x + 1e-8)) * (1.0 + 0.7 * ray.y);
    ray = vec2(ray.x * turn.x - ray.y * turn.y, ray.x * turn.y + ray.y * turn.x);
  }
  return sum * slice / nearest;
}

// The light's lux summed along the eye's way to a surface, in lux metres.
float luxAlongSight(vec2 frame, float surfaceZ) {
  vec3 toEye = towardEye(frame);
  vec3 fromLight = vec3(frame, 0.0) - v_place.xyz;
  float past = dot(fromLight, toEye);
  vec3 closest = fromLight - toEye * past;
  float halfChord = sqrt(max(v_place.w * v_place.w - dot(closest, closest), 0.0));
  vec2 ends = clamp(vec2(surfaceZ, u_eyeZ) / toEye.z + past, -halfChord, halfChord);
  if (ends.y <= ends.x) return 0.0;

  float blur = max(v_color.w, u_lightStep * u_frame.w * spreadAt(v_place.z));
  float nearest = sqrt(dot(closest, closest) + blur * blur);
  vec2 angles = atan(ends / nearest);
  float sum = v_beam.x > 0.0 ? v_beam.x * sumOverFan(angles, nearest, vec2(0.0), false) : 0.0;

  // Only the angles inside the cone are sampled, so a thin beam is as smooth as a wide one.
  vec2 aimInFan = vec2(dot(v_aim.xyz, closest) * inversesqrt(dot(closest, closest) + 0.02 * blur * blur), dot(v_aim.xyz, toEye));
  float alignment = length(aimInFan);
  if (v_beam.y == 0.0 || alignment <= v_beam.z + 1e-6) return sum;
  float middle = atan(aimInFan.y, aimInFan.x);
  float opening = acos(v_beam.z / alignment);
  return sum + v_beam.y * sumOverFan(vec2(max(angles.x, middle - opening), min(angles.y, middle + opening)), nearest, aimInFan, true);
}

void main() {
  ivec2 pixel = pixelOfLightTexel(ivec2(gl_FragCoord.xy));
  vec4 surface = texelFetch(u_surfaces, pixel, 0);
  vec2 frame = frameFromClip((vec2(pixel) + 0.5) / vec2(textureSize(u_surfaces, 0)) * 2.0 - 1.0);
  bool onGround = isGround(surface);
  vec3 world = onGround ? groundFromFrame(frame) : worldFromFrame(frame, isSprite(surface) ? surface.r : -1e5);

  // A quarter, since the air scatters over a whole sphere and a white surface over π.
  float scattering = 0.25 * GLOW_GAIN * u_extinction * v_casters.z;
  float glow = scattering > 0.0 ? scattering * luxAlongSight(frame, world.z) : 0.0;

  vec3 way = wayToLight(world);
  vec3 toLight = way * inversesqrt(dot(way, way) + 1e-9);
  float taken = onGround ? facing(toLight.y, 0.0) : isSprite(surface) ? facing(toLight.z, surface.g) : 0.0;
  float lux = taken > 0.0 ? faceOnLux(way, 0.0) : 0.0;
  if (lux + glow == 0.0) discard;  // blending three targets costs more than all of the above
  if (lux > 0.0) lux *= unshadowedShare(world, way, onGround ? 0.0 : surface.b, SHARPEST_PENUMBRA);
  vec3 light = min(v_color.rgb * lux, 0.25 * BRIGHTEST);
  o_glow = vec4(min(v_color.rgb * glow, BRIGHTEST), 0.0);
  o_irradiance = vec4(light * taken, 0.0);
  // A grazing light counts for less, so that the direction does not jump where it sets.
  o_direction = vec4(toLight, 1.0) * luminance(light) * min(1.0, 6.0 * taken);
}
#endif
