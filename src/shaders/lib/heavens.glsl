// What is beyond the clouds, and the rainbow before them.
#include "clouds.glsl"

uniform vec3 u_moonDirection;
uniform vec4 u_discs;     // their radius in radians; the brightness of the sun's, of the moon's and of the Milky Way
uniform vec3 u_starAxisX;  // the axes of the celestial sphere, which the stars are fixed to
uniform vec3 u_starAxisY;
uniform vec3 u_starAxisZ;

// No screen holds the moon's true brightness. Drawn like this, it keeps its face.
const float BRIGHTEST_MOON = 3.0;

// The pole of the galaxy, on those axes.
const vec3 GALACTIC_POLE = vec3(-0.8677, -0.1981, 0.456);

// Clear air dims and reddens what is low.
vec3 throughClearAir(float up) {
  float mass = 1.0 / (max(up, 0.0) + 0.025 * exp(-11.0 * max(up, 0.0)));
  return exp(-vec3(ZENITH_DEPTH_RED, ZENITH_DEPTH_GREEN, ZENITH_DEPTH_BLUE) * (mass - 1.0));
}

float discCover(float angle) {
  float pixel = u_frame.w / u_eyeZ;
  return 1.0 - smoothstep(u_discs.x - pixel, u_discs.x + pixel, angle);
}

// A ball lit by the sun, which gives it its phase and its tilt. Its dust is about as bright at the rim as in the middle.
vec3 moonAt(vec3 sight) {
  vec3 off = (sight - u_moonDirection) / u_discs.x;
  vec3 normal = off - u_moonDirection * sqrt(max(1.0 - dot(off, off), 0.0));
  vec2 face = vec2(dot(off, cross(u_starAxisZ, u_moonDirection)), dot(off, u_starAxisZ));
  float seas = smoothstep(0.42, 0.62, 0.7 * valueNoise(face * 2.3 + 40.0).r + 0.3 * valueNoise(face * 6.0).g);
  float lit = smoothstep(-0.02, 0.16, dot(normal, u_sunDirection)) + 0.012;
  vec3 tint = throughClearAir(sight.y);
  float albedo = (1.0 - 0.5 * seas) * (0.9 + 0.2 * valueNoise(face * 15.0).b);
  return tint / tint.g * sqrt(tint.g) * min(u_discs.z * throughMist(sight), BRIGHTEST_MOON / HEADROOM) * lit * albedo;
}

vec3 milkyWayAt(vec3 sight) {
  vec3 fixed3 = sight * mat3(u_starAxisX, u_starAxisY, u_starAxisZ);
  float latitude = dot(fixed3, GALACTIC_POLE);
  vec2 at = fixed3.xy + 0.7 * fixed3.z * vec2(1.0, -1.3);
  vec4 broad = valueNoise(at * 7.0);
  float clumps = 0.5 * broad.r + 0.3 * valueNoise(at * 19.0 + broad.zw).g + 0.2 * valueNoise(at * 53.0).b;
  float rift = latitude + 0.12 * (clumps - 0.5) + 0.05 * (broad.g - 0.5);
  // The stars that are too many to draw, on the nearest face of a cube.
  vec3 size = abs(fixed3);
  vec2 onFace = size.x > max(size.y, size.z) ? fixed3.yz : size.y > size.z ? fixed3.zx : fixed3.xy;
  float grain = pow(valueNoise(onFace * 520.0).a, 5.0);
  float band = exp(-45.0 * latitude * latitude) * (0.15 + 4.5 * clumps * clumps * clumps) * (0.8 + 1.6 * grain) * (1.0 - 0.75 * exp(-1400.0 * rift * rift));
  return u_discs.w * band * vec3(1.1, 0.98, 0.92) * throughClearAir(sight.y);
}

vec3 heavensAt(vec3 sight) {
  vec3 color = u_discs.w > 0.002 ? milkyWayAt(sight) * throughMist(sight) : vec3(0.0);
  float fromMoon = distance(sight, u_moonDirection);
  if (fromMoon < 2.0 * u_discs.x) color = mix(color, moonAt(sight), discCover(fromMoon));
#ifdef MIRROR
  float sun = min(u_discs.y, 30.0);  // more would show the separate taps of the blur
#else
  float sun = u_discs.y;
#endif
  color += sun * discCover(distance(sight, u_sunDirection)) * throughMist(sight) * u_beamLight / max(luminance(u_beamLight), 1e-9);
  return color;
}

vec3 bowBand(float degrees, vec3 radii, float width) {
  vec3 off = (degrees - radii) / width;
  return exp(-min(off * off, 40.0));
}

// Drops send the beam back at one angle from the point opposite it, and a little of it anywhere inside that.
vec3 rainbowAt(vec3 sight) {
  float angle = degrees(acos(clamp(dot(sight, -u_beamDirection), -1.0, 1.0)));
  const vec3 PRIMARY = vec3(BOW_RED, BOW_GREEN, BOW_BLUE);
  const vec3 SECONDARY = vec3(SECOND_BOW_RED, SECOND_BOW_GREEN, SECOND_BOW_BLUE);
  vec3 inside = (1.0 - smoothstep(PRIMARY - 1.0, PRIMARY, vec3(angle))) * (0.1 + 0.2 * smoothstep(28.0, 41.0, angle));
  vec3 violet = vec3(0.3, 0.0, 0.0) * bowBand(angle, PRIMARY.bbb - 0.8, 0.5);
  return bowBand(angle, PRIMARY + vec3(0.25, 0.0, -0.2), 0.7) * vec3(1.25, 0.9, 1.0) + violet + inside + 0.22 * bowBand(angle, SECONDARY, 0.9);
}
