// What each light gives the surface at each pixel. The variant SMOOTH gives instead from which way it comes, and its glow
// in the air before the surface.
#define TILED
#include "lib/light-tiles.glsl"
#include "lib/shafts.glsl"
#include "lib/surfaces.glsl"

uniform vec2 u_lightPass;  // tiles of a light each way, and texels of the light buffer to one of this target

#ifdef VERTEX
void main() {
  int tiles = int(u_lightPass.x);
  int light = quadIndex() / (tiles * tiles);
  loadLightRecord(u_lights, light);
  loadLightRest(u_lights, light);
  vec4 bounds = light_bounds;
  vec2 tile = vec2(quadIndex() % tiles, quadIndex() / tiles % tiles);
  vec2 middle = mix(bounds.xy, bounds.zw, (tile + 0.5) / u_lightPass.x);
  vec2 halfSize = 0.5 * (bounds.zw - bounds.xy) / u_lightPass.x + u_lightPass.y * u_lightStep * u_frame.w;
  gl_Position = NOWHERE;
  if (bounds.w <= bounds.y || !mayReach(middle, halfSize)) return;
  v_nearCasters = castersBefore(middle, halfSize);
  gl_Position = vec4(clipFromFrame(mix(bounds.xy, bounds.zw, (tile + quadCorner()) / u_lightPass.x)), 0.0, 1.0);
}
#else
layout(location = 0) out vec4 o_light;
#ifdef SMOOTH
layout(location = 1) out vec4 o_glow;
#endif

const int FOG_SLICES = 4;

vec3 pointOnFan(Fan fan, vec3 toEye, float angle) {
  return light_position + fan.nearest + toEye * (fan.gap * light_range * tan(angle));
}

// From the eye inward. Each slice scatters by the air that is in it, and is seen through the air before it.
float scatteredInBanks(Fan fan, vec3 toEye, vec3 eye) {
  vec3 near = pointOnFan(fan, toEye, fan.ends.y);
  float passed = transmittance(near, eye);
  float slice = (fan.ends.y - fan.ends.x) / float(FOG_SLICES);
  float sum = 0.0;
  for (int i = 0; i < FOG_SLICES; i++) {
    vec2 angles = fan.ends.y - slice * vec2(i + 1, i);
    vec3 far = pointOnFan(fan, toEye, angles.x);
    float length = distance(far, near) + 1e-5;
    float stopped = 1.0 - passedBy(light_extinction * length + bankDepth(far, near));
    sum += passed * stopped / length * luxBetween(fan, angles) * wispsAt(pointOnFan(fan, toEye, angles.y - 0.5 * slice));
    passed *= 1.0 - FOG_BACKSCATTER * stopped;
    near = far;
  }
  return sum;
}

float glowBefore(vec3 world, vec3 toEye) {
  if (light_glow == 0.0) return 0.0;
  vec3 eye = eyeFrom(world, toEye);
  // Taken from z = 0, since the sky is too far off to measure from.
  vec3 from = world.z < light_position.z - light_range ? eye - toEye * ((eye.z - light_position.z + light_range) / toEye.z) : world;
  Fan fan = fanOf(from, toEye, max(dot(eye - from, toEye), 0.0), 0.9 * u_lightStep * u_frame.w * spreadAt(light_position.z));
  float whole = luxBetween(fan, fan.ends);
  if (whole <= 0.0) return 0.0;
  float scattered = HAS_BANKS && !isIndoors(light_position)
    ? scatteredInBanks(fan, toEye, eye)
    : whole * light_extinction * passedBy(u_air.x * distance(light_position, eye));
  float shafts = HAS_SHAFTS ? smoothstep(1.0, 2.0, max(scattered / whole, light_extinction) / THINNEST_SHAFT_AIR) : 0.0;
  if (HAS_SHAFTS && shafts > 0.0) scattered *= mix(1.0, shareOutsideShafts(fan, toEye, whole), shafts);
  return GLOW_SHARE * light_glow * scattered;
}

void main() {
  ivec2 pixel = pixelOfLightTexel(ivec2(gl_FragCoord.xy) * int(u_lightPass.y));
  vec4 surface = texelFetch(u_surfaces, pixel, 0);
  vec2 frame = frameFromClip((vec2(pixel) + 0.5) / vec2(textureSize(u_surfaces, 0)) * 2.0 - 1.0);
  bool onFloor = isFloor(surface);
  vec4 plane = onFloor ? floorAt(pixel, frame) : vec4(isSprite(surface) ? surface.r : -2e4, 0.0, 0.0, 0.0);
  vec3 world = worldFromFrame(frame, plane.x);
#ifdef SMOOTH
  float glow = glowBefore(world, towardEye(frame));
#else
  float glow = 0.0;
#endif

  vec3 way = wayToLight(world);
  vec3 toLight = way * inversesqrt(dot(way, way) + 1e-9);
  float taken = onFloor ? facing(dot(toLight, normalOfSlope(plane.yz)), 0.0) : isSprite(surface) ? facing(toLight.z, surface.g) : 0.0;
  if (IS_PAINTED && isSkyBeam()) {
#ifdef SMOOTH
    discard;
#else
    if (!onFloor && !isSprite(surface)) discard;
    float pastCasters = shareArriving(world, way, onFloor ? 0.0 : surface.b, SHARPEST_PENUMBRA);
    o_light = vec4(paintedShade(cloudOpening(world), pastCasters, taken), 0.0);
    if (o_light == vec4(0.0)) discard;
    return;
#endif
  }
  float lux = taken > 0.0 && lightsMask(onFloor ? 1.0 : maskOf(surface)) ? faceOnLux(world, 0.0) : 0.0;
  if (lux + glow == 0.0) discard;  // blending half floats costs more than all of the above
  if (lux > 0.0) lux *= shareArriving(world, way, onFloor ? 0.0 : surface.b, SHARPEST_PENUMBRA) * (isSkyBeam() ? cloudOpening(world) : 1.0);
  vec3 light = min(light_color * lux, 0.25 * BRIGHTEST);
#ifdef SMOOTH
  o_glow = vec4(min(light_color * glow, BRIGHTEST), 0.0);
  // A grazing light counts for less, so that the direction does not jump where it sets.
  o_light = vec4(toLight, 1.0) * luminance(light) * min(1.0, 6.0 * taken);
#else
  o_light = vec4(light * taken, 0.0);
#endif
}
#endif
