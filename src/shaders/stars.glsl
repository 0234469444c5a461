// The stars, brightest first, so that a brighter sky draws fewer. The variant MIRROR draws them into a mirror.
#include "lib/heavens.glsl"
#include "lib/reflection.glsl"

uniform vec3 u_stars;  // the faintest magnitude that shows, how bright that is drawn, the seed

varying vec2 v_offset;  // from -1 to 1
flat varying vec3 v_color;

#ifdef VERTEX
void main() {
  vec4 chance = hash(uvec2(quadIndex(), u_stars.z));
  float height = 2.0 * chance.x - 1.0;
  vec3 fixed3 = vec3(sqrt(1.0 - height * height) * vec2(cos(6.2832 * chance.y), sin(6.2832 * chance.y)), height);
  vec3 sight = mat3(u_starAxisX, u_starAxisY, u_starAxisZ) * fixed3;
  gl_Position = NOWHERE;
  if (sight.y <= 0.0 || sight.z > -0.05 || distance(sight, u_moonDirection) < u_discs.x) return;

  // The nth brightest has the magnitude that n stars are brighter than.
  float magnitude = max((log2(float(quadIndex()) + 0.5) * 0.30103 - STAR_COUNT_POWER) / STAR_COUNT_SLOPE, BRIGHTEST_STAR);
  vec2 frame = vec2(0.0, u_projection.w) + sight.xy * (u_eyeZ / -sight.z);
  vec3 eye = worldFromFrame(frame, u_eyeZ);
  float open = u_clouds.z > 0.0 ? 1.0 - cloudOpacity(cloudThickness(onClouds(sight)), sight) : 1.0;
  vec3 passed = throughClearAir(sight.y) * (open * throughMist(sight) * passedBy(bankDepth(eye, eye + sight * SKY_DISTANCE)));
  float twinkle = 1.0 + (1.0 - sight.y) * 0.5 * (valueNoise(vec2(u_phase.y * 6.0, quadIndex() & 255)).r - 0.5);
  // Less than the true range, which no screen has.
  float shine = max(pow(exp2(1.3288 * (u_stars.x - magnitude)) * passed.g * twinkle, 0.64) - 0.45, 0.0);

  float finest = u_frame.y / 330.0;
  float radius = finest * (1.0 + 0.16 * log2(1.0 + shine));
#ifdef MIRROR
  float drawn = max(radius, 3.0 * u_frame.w);
  frame.y = u_projection.w - (frame.y - u_projection.w) * u_reflection.y;
#else
  float drawn = max(radius, 1.5 * u_frame.w);
#endif
  vec3 hue = mix(vec3(0.72, 0.95, 1.6), vec3(1.4, 0.93, 0.55), chance.z * chance.z) * sqrt(passed / max(passed.g, 1e-6));
  v_color = hue * (u_stars.y * shine * finest * finest / (drawn * drawn));
  v_offset = quadCorner() * 2.0 - 1.0;
#ifdef MIRROR
  gl_Position = clipInMirror(frame + v_offset * drawn);
#else
  gl_Position = vec4(clipFromFrame(frame + v_offset * drawn), 1.0, 1.0);
#endif
}
#else
#include "lib/outputs.glsl"

void main() {
  float edge = max(1.0 - dot(v_offset, v_offset), 0.0);
  o_color = vec4(v_color * edge * edge, 0.0);
#ifdef MIRROR
  o_height = vec4(0.0);
#endif
}
#endif
