// The sky's light, and what the air does to light on its way to the eye.
#include "level-light.glsl"
#include "noise.glsl"

uniform vec3 u_diffuse;  // the sky without the beam, on level ground
uniform vec3 u_openLight;  // the same, or in the painted look all the light of an open place, where white is the art's own
uniform vec3 u_leastSky;  // what painted water mirrors at night, where no sky is drawn that it would have to match
uniform vec3 u_horizon;
uniform vec3 u_zenith;
uniform vec3 u_beamLight;  // the sun or the moon, through a gap in the clouds
uniform vec3 u_beamDirection;
uniform vec4 u_air;   // extinction of haze, of the heaviest rain and of the weather's own; the z where streaks end
uniform vec4 u_veil;  // lean, how far it has fallen, how far it has drifted, the rain's strength from 0 to 1
uniform float u_airZ;  // where the air begins: a depth, or from above a height
uniform float u_daylight;  // 0 for an eye adapted to lamps, 1 for one adapted to the day
uniform float u_snowShare;
uniform float u_falls;  // 1 once rain or snow is plain to see
uniform vec4 u_clouds;  // drift along x and z, cover, convection

const float CLOUD_DEPTH = 30.0;

// The share of the light on the ground that comes back up.
const float GROUND_BOUNCE = 0.2;

float passedBy(float opticalDepth) {
  return exp(-min(opticalDepth, 80.0));
}

// A uniform switches fog on, so that it needs few new programs. Shaders that this would slow define FOG_BY_VARIANT.
bool hasBanks() {
#ifdef FOG_BY_VARIANT
  return HAS_BANKS;
#else
  return u_levelShape.z > 0.0;
#endif
}

// Has a twin in physics/fog.ts.
float fogTransmittance(float opticalDepth) {
  return 1.0 / (1.0 + FOG_BACKSCATTER * opticalDepth);
}

#hook FOG_DEPTH
#ifndef FOG_DEPTH
#define bankDepth(from, to) 0.0
#endif

vec3 meanBeam() {
  return HAS_BEAM ? u_beamLight * (1.0 - u_clouds.z) : vec3(0.0);
}

// Even under cloud the sky is brighter on the sun's side, which is what shapes a hill on a grey day.
// Painted art has its shading painted in.
vec3 skyLightOn(vec3 normal) {
  if (IS_PAINTED) return lightHere(u_openLight);
  vec3 fromBelow = GROUND_BOUNCE * (u_diffuse + meanBeam() * max(u_beamDirection.y, 0.0));
  return lightHere(mix(fromBelow, u_diffuse, 0.5 + 0.5 * normal.y) * (1.0 + 0.7 * normal.x * u_beamDirection.x));
}

// Where the air begins on the way from a point.
vec3 eyeFrom(vec3 world, vec3 toEye) {
  return world + toEye * (max(u_airZ - (IS_TOP ? world.y : world.z), 0.0) / toEye.z);
}

// Rain too far off for streaks comes in sheets and strands. Their mean is 1. `sight` is a tangent each way.
float veilAt(vec2 sight) {
  vec2 inVeil = vec2(sight.x + u_veil.x * sight.y, sight.y);
  float sheets = valueNoise(inVeil * vec2(9.0, 1.2) + vec2(-u_veil.z, u_veil.y * 0.25)).r - 0.5;
  float strands = valueNoise(inVeil * vec2(170.0, 9.0) + vec2(0.0, u_veil.y * 4.0)).g - 0.5;
  return 1.0 + 1.4 * sheets + 0.9 * strands * (1.0 + sheets) * (1.0 - u_snowShare);
}

// Where the far rain that shows at a place in the frame lands.
float veilLandsAt(vec2 frame) {
  return (frame.x + u_veil.x * frame.y) * spreadAt(u_air.w);
}

// Of haze and rain. Streaks stand for the rain before `u_air.w`, so only the rest of it counts here.
float hazeDepth(vec3 from, vec3 to) {
  float beyond = (max(u_air.w - from.z, 0.0) - max(u_air.w - to.z, 0.0)) / max(to.z - from.z, 1e-3);
  vec2 frame = frameFromWorld(from);
  float meters = distance(from, to);
  if (beyond <= 0.0 || u_air.y == 0.0) return u_air.x * meters;
  // A cloud of limited extent is only so deep, where the weather's own rain goes on for ever.
  float ofCloud = max(u_air.y * levelAt(veilLandsAt(frame)).rainShare - u_air.z, 0.0) * min(beyond * meters, CLOUD_DEPTH);
  return u_air.x * meters + (u_air.z * beyond * meters + ofCloud) * veilAt(frame / u_eyeZ);
}

float transmittance(vec3 from, vec3 to) {
  return passedBy(u_air.x * distance(from, to) + bankDepth(from, to));
}

// Fog is white, so it shows the sky's light, and more of the beam's the more it is seen against it.
vec3 fogLight(vec3 toEye) {
  float against = 0.5 - 0.5 * dot(toEye, u_beamDirection);
  return airLightHere(0.45 * u_diffuse + 0.2 * u_horizon + meanBeam() * (0.13 + 0.45 * against * against * against));
}

// Fog drifts in wisps. They vary its light about a mean of 1, and leave what it hides alone.
float wispsAt(vec3 world) {
  vec2 at = vec2(world.x * 0.2 - u_veil.z, world.z * 0.3 + world.y * 0.9);
  vec4 broad = valueNoise(at + vec2(0.0, 0.25 * u_veil.y));
  return 0.4 + 0.8 * broad.r + 0.4 * valueNoise(at * vec2(3.0, 2.5) + broad.zw).g;
}

vec3 throughBanks(vec3 color, vec3 from, vec3 to) {
  if (!hasBanks()) return color;
  float near = 1.0 - smoothstep(30.0, 90.0, distance(from, to));
  return mix(fogLight(normalize(to - from + 1e-6)) * mix(1.0, wispsAt(from), 0.3 * near), color, passedBy(bankDepth(from, to)));
}

// Near air stands in the street's shade; far air is as bright as the horizon. `share` is how much of a thing it hides.
vec3 throughHaze(vec3 color, float share) {
  // A level that is painted dark is a night or a cave, and the mist of rain or snow would turn it grey.
  float lit = IS_PAINTED && IS_SIDE ? mix(1.0, smoothstep(0.0, 0.15, luminance(color) * HEADROOM), u_falls) : 1.0;
  return mix(color, lit * airLightHere(mix((IS_PAINTED ? 0.15 : 0.08) * u_diffuse, u_horizon, share * sqrt(share))), share);
}

// Where a way comes out into the weather.
vec3 outOfRoom(vec3 from, vec3 to) {
#ifdef PLACES_DIFFER
  if (HAS_ROOMS) return mix(from, to, min((frontOfRoom(from) - from.z) / max(to.z - from.z, 1e-3), 1.0));
#endif
  return from;
}

vec3 throughAir(vec3 color, vec3 from, vec3 to) {
  from = outOfRoom(from, to);
  return throughBanks(throughHaze(color, 1.0 - passedBy(hazeDepth(from, to))), from, to);
}
