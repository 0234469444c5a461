// The crowns of the drops that land without being simulated. Each quad shows one after another, at a new place each time.
#include "lib/cover.glsl"
#include "lib/drop-light.glsl"

uniform sampler2D u_cover;
uniform vec3 u_rainMin;
uniform vec3 u_rainSize;
uniform vec2 u_crowns;  // the camera's x as a share of the box, and how opaque they are

varying vec2 v_place;  // in crown radii, from where it landed
flat varying vec4 v_color;
flat varying vec3 v_crown;  // age from 0 to 1, a chance, blur

const float CROWNS_PER_SECOND = 6.0;

#ifdef VERTEX
void main() {
  float time = u_phase.y * CROWNS_PER_SECOND + fract(float(quadIndex()) * 0.618034);
  vec4 chance = hash(uvec2(quadIndex(), int(time) + 7));
  vec3 foot = u_rainMin + u_rainSize * vec3(fract(chance.x - u_crowns.x), 0.0, chance.y);
  vec4 level = levelAt(foot.x);
  foot.y = level.x;
  gl_Position = NOWHERE;
  if (fract(chance.w * 17.0) >= level.z || isCovered(u_cover, foot + vec3(0.0, 0.05, 0.0))) return;

  float radius = CROWN_RADIUS * (0.55 + 0.9 * chance.z * chance.z);
  float blur = length(vec2(0.55 * u_frame.w, 0.5 * blurAt(foot.z))) * spreadAt(foot.z) / radius;
  v_crown = vec3(fract(time), chance.w, blur);
  v_place = (quadCorner() * 2.0 - 1.0) * (vec2(1.2, 0.8) + 2.0 * blur) + vec2(0.0, 0.7);
  vec3 world = foot + radius * vec3(v_place.x + 1.2 * u_rainLean.x * v_place.y, v_place.y, 0.0);
  gl_Position = vec4(clipFromWorld(world).xy, depthAt(foot.z + 2.0 * blur * radius / u_projection.y), 1.0);
  vec3 toEye = towardEye(frameFromWorld(foot));
  v_color = vec4(dropColor(foot + vec3(0.0, 0.05, 0.0), toEye) * 1.4, 0.35) * u_crowns.y * transmittance(foot, eyeFrom(foot, toEye));
}
#else
out vec4 o_color;

// Jets fan up from a ring that widens, and thin into droplets. Blur widens and dims them, so their light stays the same.
void main() {
  float age = v_crown.x;
  float width = length(vec2(0.045, v_crown.z));
  float cover = 0.0;
  for (float i = -2.0; i <= 2.0; i++) {
    float lean = 0.42 * i + 0.3 * (fract(v_crown.y * (13.0 + 3.7 * i)) - 0.5);
    float vigor = 0.6 + 0.7 * fract(v_crown.y * (29.0 + 7.3 * i));
    vec2 tip = vec2(lean * (0.25 + 0.85 * age), vigor * age * (3.0 - 2.1 * age));
    vec2 root = mix(vec2(0.25 * lean, 0.0), tip, age * 0.9);
    vec2 jet = tip - root;
    float gap = length(v_place - root - jet * clamp(dot(v_place - root, jet) / (dot(jet, jet) + 1e-6), 0.0, 1.0));
    cover += (1.0 - smoothstep(0.0, 2.0 * width, gap)) * 0.045 / width * (length(jet) + 0.09) / (length(jet) + 2.0 * width);
  }
  o_color = v_color * min(cover, 1.0) * (1.0 - age * age);
}
#endif
