// A fall: its body, the foam and the mist where it lands, and the rock that it wets.
#include "lib/tiles-behind.glsl"
#include "records/side-water.glsl"

uniform sampler2D u_sideFalls;

// In metres.
const float MIST_RADIUS = 2.2;
const float WETS_WITHIN = 0.6;
const float GRAVITY_HALVED = 4.9;

#ifdef VERTEX
void main() {
  loadFallRecord(u_sideFalls, quadIndex());
  vec2 corner = quadCorner();
  float top = max(fall_lip.y + fall_thickness + 0.2, fall_bottom + MIST_RADIUS);
  v_world = vec3(fall_lip.x + (2.0 * corner.x - 1.0) * (fall_reach + MIST_RADIUS), mix(fall_bottom - 0.4, top, corner.y), fall_z);
  gl_Position = clipFromWorld(v_world);
}
#else
out vec4 o_color;

// How far out water has got when it has dropped so far.
float thrown(float drop) {
  return fall_reach * tanh(abs(fall_speed) * sqrt(max(drop, 0.0) / GRAVITY_HALVED) / fall_reach);
}

float widthOfBody() {
  return max(0.06 + 0.85 * fall_strength, 1.5 * pixelMeters());
}

// Its near and far sides, out from the lip.
vec2 sidesAt(float drop) {
  float down = clamp((drop + fall_thickness + 0.03) / (1.3 * fall_thickness + 0.3), 0.0, 1.0);
  float far = max(thrown(drop + fall_thickness), widthOfBody()) * sqrt(down * (2.0 - down));
  return vec2(max(min(thrown(drop), far - widthOfBody()), 0.0), far);
}

// Streaks fall freely, so they stretch on the way. It returns the cover and the whiteness.
vec2 body(float outward, float drop) {
  vec2 sides = sidesAt(drop);
  float across = (outward - sides.x) / (sides.y - sides.x);
  float age = sqrt(max(drop + fall_thickness, 0.0) / GRAVITY_HALVED + 0.01) - u_phase.y;
  vec4 noise = valueNoise(vec2(across * (2.0 + 7.0 * fall_strength), 12.0 * age));
  float ragged = (valueNoise(vec2(step(0.5, across) * 9.0, 12.0 * age)).g - 0.5) * 0.16 * min(max(drop, 0.0), 1.0);
  float cover = upTo(sides.y + ragged, outward) * upTo(outward, sides.x - (sides.x > 0.0 ? ragged : 0.0));
  cover *= step(-fall_thickness, drop) * step(fall_bottom, v_world.y);
  // A trickle breaks into drops.
  cover *= step(noise.b, 0.35 + 5.0 * fall_strength + 0.5 * exp(-2.0 * drop));
  float white = smoothstep(0.35, 0.75, noise.r) * min(0.45 + 0.3 * drop, 0.85) + 0.3 * smoothstep(0.75, 1.0, across) + 0.12;
  return vec2(cover, isOnGrid() ? floor(4.0 * white + 0.5) / 4.0 : white);
}

// `off` is from where it lands.
float foam(vec2 off, float power) {
  float boil = valueNoise(vec2(5.0 * off.x, 4.0 * off.y - 8.0 * u_phase.y)).r;
  float mound = upTo((0.25 + 0.75 * power) * (0.45 + 0.75 * boil), length(off * vec2(1.0, off.y > 0.0 ? 1.7 : 3.0)));
  float spray = step(0.86, valueNoise(mat2(10.0, 7.0, -7.0, 10.0) * vec2(abs(off.x), off.y) + vec2(4.0, -17.0) * u_phase.y).g);
  float froth = smoothstep(0.4, 0.6, valueNoise(mat2(7.0, 4.0, -5.0, 7.0) * off - vec2(0.0, 12.0 * u_phase.y)).a);
  spray *= step(0.0, off.y) * step(length(off), 1.3 * power);
  return max(mound * (0.35 + 0.6 * froth), 0.7 * spray);
}

float mist(vec2 off, float power) {
  float wisps = valueNoise(vec2(1.5 * abs(off.x) - 0.5 * u_phase.y, 1.5 * off.y - u_phase.y)).b;
  float near = max(1.0 - length(off) / MIST_RADIUS, 0.0) * smoothstep(-0.4, 0.0, off.y);
  // Squared last, since the eye sees the faintest steps best against the dark.
  float root = sqrt(power) * near * (0.3 + 0.7 * wisps);
  if (isOnGrid()) root = floor(12.0 * root) / 12.0;
  return root * root;
}

void main() {
  float side = fall_speed < 0.0 ? -1.0 : 1.0;
  float outward = (v_world.x - fall_lip.x) * side;
  float drop = fall_lip.y - v_world.y;
  vec4 surface = texelFetch(u_surfaces, ivec2(gl_FragCoord.xy), 0);
  // tiles-rock.glsl has marked the rock.
  if (HAS_FLOATS > 0.0 && isSprite(surface) && surface.r > 0.99 * u_eyeZ) {
    float runs = valueNoise(vec2(8.0 * levelX(), 0.5 * drop)).r;
    float near = 1.0 - max(-outward, outward - fall_reach) / (WETS_WITHIN * (0.3 + 0.7 * runs) * (0.4 + fall_strength));
    float wet = smoothstep(0.0, 0.7, near) * smoothstep(0.0, 0.4, drop) * step(fall_bottom, v_world.y);
    if (isOnGrid()) wet = ceil(2.0 * wet - 0.2) / 2.0;
    o_color = vec4(0.0, 0.0, 0.0, 0.4 * wet);
    return;
  }
  float height = fall_lip.y - fall_bottom;
  vec2 off = vec2(outward - dot(sidesAt(height), vec2(0.5)), v_world.y - fall_bottom);
  float power = fall_lands * sqrt(fall_strength) * min(0.25 + 0.35 * height, 1.0);
  vec2 stream = body(outward, drop);
  float white = 1.0 - (1.0 - fall_lands * foam(off, power) * min(5.0 * power, 1.0)) * (1.0 - mist(off, power));
  if (stream.x + white == 0.0) discard;
  Lit lit = litAbove(0.0);
  vec3 sheen = 1.25 * sheenIn(lit);
  vec3 water = asSeen(underLight(1.6 * fall_albedo + 0.04, max(lit.light, 0.0) + lightHere(u_openLight)), lit);
  o_color = vec4(mix(water, sheen, min(stream.y, 1.0)), 1.0) * stream.x * min(0.65 + 0.4 * stream.y, 1.0);
  o_color = mix(o_color, vec4(sheen, 1.0), white);
}
#endif
