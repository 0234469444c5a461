// The mirror as a rough, wet road shows it: smeared toward the eye, and more the higher the thing is above its foot.
// The variant FINE smooths the gaps between the first pass's samples, and spreads it a little sideways.
#include "lib/mirror.glsl"
#include "lib/screen.glsl"

uniform sampler2D u_mirrorSmeared;

#ifndef VERTEX
out vec4 o_color;

// The standard deviation of a wet road's slopes, doubled as a mirror doubles angles.
const float TURN = 0.15;

void main() {
  vec2 deviation = TURN * mirrorReach(v_uv) / u_mirrorRect.zw;
  vec3 sum = vec3(0.0);
  float total = 0.0;
  for (float i = -7.0; i <= 7.0; i++) {
#ifdef FINE
    if (mod(i, 2.0) == 0.0) continue;
    vec2 offset = vec2(0.03 * (mod(i * 3.0 + 7.0, 16.0) - 7.0), 0.05 * i);
    float weight = exp(-offset.x * offset.x * 30.0);
    sum += weight * mirrorTexel(u_mirrorSmeared, v_uv + offset * deviation, 2.0).rgb;
#else
    float offset = 0.33 * i;
    float weight = exp(-abs(offset) * 0.9);
    sum += weight * mirrorTexel(u_mirror, v_uv + vec2(0.0, offset * deviation.y), 1.0).rgb;
#endif
    total += weight;
  }
  o_color = vec4(sum / total, 1.0);
}
#endif
