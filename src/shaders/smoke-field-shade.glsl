// Shades the smoke field, lit from the volume and seen through the air. The variant MIRROR draws it into a mirror.
// The field gives the large shapes. Billows finer than its texels are carried on its flow, and give them their relief.
#include "lib/lit.glsl"
#include "lib/reflection.glsl"
#include "lib/smoke-field.glsl"

uniform sampler2D u_smokeBillows;
uniform vec4 u_smokeBillowsA;  // a set's drift and seconds since the middle of its life, its share, its seed
uniform vec4 u_smokeBillowsB;
uniform float u_smokeShadeStep;  // pixels of the picture to one of this pass
uniform float u_smokeAhead;  // the seconds from the field's last step to the picture

varying vec2 v_at;

#ifdef VERTEX
void main() {
  v_at = placeInTile(quadCorner());
  vec3 world = worldOnSheet(v_at);
#ifdef MIRROR
  world = reflected(world, baseFor(levelAt(world.x).height));
  gl_Position = spreadAt(world.z) > NEAREST_SPREAD ? clipInMirror(frameFromWorld(world)) : NOWHERE;
#else
  gl_Position = vec4(clipFromFrame(frameFromWorld(world)), 0.0, 1.0);
#endif
  if (!isSmokeNear(placeInTile(vec2(0.5)))) gl_Position = NOWHERE;
}
#else
layout(location = 0) out vec4 o_color;
#ifdef MIRROR
layout(location = 1) out vec4 o_height;
#else
layout(location = 1) out vec4 o_depth;
#endif

const float BILLOW_METERS = SMOKE_PATTERN_METERS / 40.0;  // across their texture
const float BULGE_METERS = 0.19;

// A slope along x and y from -1 to 1, and a height about 0.
vec3 billowsOf(vec4 set, vec2 velocity, float windShare) {
  vec2 meters = patternMeters(v_at) - vec2(set.x * windShare, 0.0) - velocity * set.y;
  float pixel = 0.7 * u_smokeShadeStep * u_frame.w * spreadAt(u_smokeSheet.z);
  float level = log2(pixel * float(textureSize(u_smokeBillows, 0).x) / BILLOW_METERS);
  return (textureLod(u_smokeBillows, meters / BILLOW_METERS + set.w * vec2(1.0, 17.0), level).xyz - 0.5) * vec3(2.0, 2.0, 1.0);
}

// The higher of the two sets shows, so new puffs well up through the old where a cross-fade would flatten both.
vec3 billowsAt(vec3 flow, float windShare) {
  vec2 velocity = 0.45 * flow.xy / (1.0 + length(flow.xy) + 25.0 * flow.z);  // a fresh jet would tear them to streaks
  vec3 a = billowsOf(u_smokeBillowsA, velocity, windShare);
  vec3 b = billowsOf(u_smokeBillowsB, velocity, windShare);
  float lead = u_smokeBillowsA.z - u_smokeBillowsB.z;
  vec3 higher = mix(b, a, smoothstep(-0.12, 0.12, a.z - b.z + 0.7 * lead));
  return higher - vec3(0.0, 0.0, 0.07 * (1.0 - smoothstep(0.0, 0.6, abs(lead))));
}

// The share of a light that gets through the smoke on that side. What is scattered on the way keeps shade from black.
float shareLit(vec2 at, vec3 toLight) {
  vec2 meter = toLight.xy / u_smokeSheet.w;
  float opticalDepth = 0.5 * smokeAt(at + 0.19 * meter).a + 0.45 * smokeAt(at + 0.62 * meter).a;
  float sideways = 1.0 - smoothstep(0.1, 0.95, toLight.z);  // a light by the eye reaches all that the eye sees
  return mix(0.08, 1.0, 1.0 / (1.0 + 0.9 * opticalDepth * sideways * sideways));
}

// Thick smoke is shaded like a soft solid. Thin smoke has no side, and glows when the light is behind it.
float scattered(vec3 toLight, vec3 normal, vec3 toEye, float opacity) {
  float backlit = 0.5 - 0.5 * dot(toLight, toEye);
  return mix(0.5 + 0.9 * backlit * backlit, 0.12 + 1.1 * facing(dot(normal, toLight), 0.5), 0.35 + 0.65 * opacity);
}

vec3 lightOn(vec3 world, vec2 at, vec3 normal, float height, float opacity) {
  Cell cell = sampleVolume(world);
  vec3 toEye = towardEye(frameFromWorld(world));
  vec3 sky = skyLightOn(normal) * (0.5 + 1.15 * shareLit(at, vec3(0.0, 1.0, 0.0)));
  vec3 light = cell.lamps;
  if (light != vec3(0.0)) light *= scattered(cell.direction, normal, toEye, opacity) * shareLit(at, cell.direction);
  if (HAS_BEAM) light += u_beamLight * cell.beam * scattered(u_beamDirection, normal, toEye, opacity) * shareLit(at, u_beamDirection);
  return (sky + light) * (1.0 + 1.2 * height * opacity);  // the folds between puffs see little of any light
}

// From three places round it, which is the fewest that favour no side.
vec2 thickening(vec2 at) {
  vec2 way = max(1.0, 0.1 / u_smokeSheet.w) * vec2(0.866, 0.5);
  vec3 depths = vec3(smokeAt(at + vec2(0.0, 2.0 * way.y)).a, smokeAt(at - way).a, smokeAt(at + vec2(way.x, -way.y)).a);
  vec3 roots = sqrt(max(depths, 0.0));
  return vec2(1.155 * (roots.z - roots.y), 0.667 * (2.0 * roots.x - roots.y - roots.z));
}

// Puffs hold more of the smoke than the folds between them, and the thin rim of a cloud is nothing but puffs.
float heaped(float opticalDepth, float height) {
  float firmness = smoothstep(-0.06, 0.06, height + 0.36 * sqrt(opticalDepth) - 0.3);
  return opticalDepth * exp(2.0 * height) * mix(0.6, 1.2, firmness);
}

void main() {
  vec3 onSheet = worldOnSheet(v_at);
  vec4 flow = flowAt(v_at);
  float windShare = windShareAt(onSheet);
  vec3 billow = billowsAt(flow.xyz, windShare);
  // Each puff takes its smoke from nearer its own middle, which scallops the outline. A fresh trail stays true.
  vec2 bulge = BULGE_METERS * billow.xy / (1.0 + 8.0 * flow.z);
  vec2 at = v_at + (bulge - (flow.xy + vec2(u_smokeWind.x * windShare, 0.0)) * u_smokeAhead) / u_smokeSheet.w;
  vec4 smoke = smokeAt(at);
  if (smoke.a < 0.002) discard;

  vec2 frame = frameFromWorld(onSheet);
  vec3 world = worldFromFrame(frame, u_smokeSheet.z + beforeSheet(flowAt(at).w, smoke.a));
  float opticalDepth = heaped(smoke.a, billow.z) * smoothstep(-0.05, 0.2, heightOf(world));
  float opacity = 1.0 - exp(-opticalDepth);
  vec3 normal = normalize(vec3(-(0.5 + 1.7 * opacity) * billow.xy - 0.7 * thickening(at), 0.8));
  vec3 color = smoke.rgb / smoke.a * lightOn(world, at, normal, billow.z, opacity);
  if (!isSound(smoke) || !isSound(vec4(color, world.z))) discard;
#ifdef MIRROR
  float base = baseFor(levelAt(world.x).height);
  gl_FragDepth = 0.5 + 0.5 * clamp(depthAt(world.z + 0.1), -1.0, 0.9999);  // it shows before a wall that it touches
  opacity = 1.0 - exp(-opticalDepth * smoothstep(0.0, 0.1, beforeMirror(world, base)));
  o_height = vec4(packedHeight(max(beforeMirror(world, base), 0.0)), 0.0, 0.0, 1.0) * opacity;
  color = throughAir(color, world, onMirror(world, base));
#else
  // The light buffer has the glow of all the air along the ray, of which about half is before the smoke.
  vec3 glow = isLampless() ? vec3(0.0) : textureLod(u_glow, 0.5 + 0.5 * clipFromFrame(frame), 0.0).rgb;
  color = throughAir(color, world, eyeFrom(world, towardEye(frame))) + 0.5 * glow;
  o_depth = vec4((world.z - u_smokeSheet.z) * opacity);
#endif
  o_color = vec4(min(color, BRIGHTEST), 1.0) * opacity;
}
#endif
