// Reading the mirror picture.
#include "reflection.glsl"

uniform sampler2D u_mirror;
uniform sampler2D u_mirrorHeight;  // how far above the mirror the mirrored thing is, and whether it is the sky
uniform sampler2D u_mirrorRough;
uniform vec4 u_mirrorUsed;  // the share of those textures that it fills, and that of a texel of the sharp ones

// `coarseness` is 1 for the sharp pictures, and 2 for the rough ones.
vec4 mirrorTexel(sampler2D picture, vec2 uv, float coarseness) {
  return textureLod(picture, min(uv * u_mirrorUsed.xy, u_mirrorUsed.xy - 0.75 * coarseness * u_mirrorUsed.zw), 0.0);
}

// How far across the frame a mirrored thing moves when its ray turns by a radian: nothing at its foot, most for the sky.
float mirrorReach(vec2 uv) {
  float share = min(mirrorTexel(u_mirrorHeight, uv, 1.0).r, 0.99);
  float height = 4.0 * share / (1.0 - share);
  return min(height / (u_projection.y + height * u_projection.x), 2.4 * u_frame.y);
}

// A slope toward the eye swings the ray up by twice as much. A sideways slope hardly turns a grazing ray.
vec2 bentUv(vec2 frame, vec2 slope, vec3 toEye) {
  vec2 uv = mirrorUvFromFrame(frame);
  return uv + 2.0 * slope / (1.0 + 5.0 * length(slope)) * vec2(-toEye.y, 1.0) * mirrorReach(uv) / u_mirrorRect.zw;
}

// What a floor shows at a place in the frame, where its gloss has a slope and a roughness.
vec3 mirrored(vec2 frame, vec2 slope, float roughness, vec3 toEye) {
  vec2 bent = bentUv(frame, slope, toEye);
  // A steep slope sweeps over much of the picture within one pixel, so it too shows the blurred one.
  float blur = smoothstep(0.025, 0.06, roughness + 0.4 * length(slope));
  return mix(mirrorTexel(u_mirror, bent, 1.0).rgb, mirrorTexel(u_mirrorRough, bent, 2.0).rgb, blur);
}
