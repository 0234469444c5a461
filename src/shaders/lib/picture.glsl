// Reading users' images, which are premultiplied. A form says whether one is upside down, linear and unfiltered.
#include "srgb.glsl"

vec4 samplePicture(sampler2D image, vec3 form, vec2 uv, float level) {
  if (form.z == 0.0) return textureLod(image, vec2(uv.x, mix(uv.y, 1.0 - uv.y, form.x)), level);
  // A sample on the line between two texels always takes the later one. Left to rounding, some would show twice.
  ivec2 size = textureSize(image, 0);
  ivec2 at = clamp(ivec2(uv * vec2(size) + 1.0 / 128.0), ivec2(0), size - 1);
  return texelFetch(image, ivec2(at.x, form.x > 0.0 ? size.y - 1 - at.y : at.y), 0);
}

// The mipmap for steps across an image of a size. `textureGrad` would cost as much as four fetches.
float levelAcross(vec2 size, vec2 alongX, vec2 alongY) {
  alongX *= size;
  alongY *= size;
  return 0.5 * log2(max(max(dot(alongX, alongX), dot(alongY, alongY)), 1e-9));
}

vec3 straight(vec4 texel) {
  return texel.rgb / max(texel.a, 1e-4);
}

vec3 colorFromTexel(vec4 texel, vec3 form) {
  return form.y > 0.0 ? straight(texel) : linearFromSrgb(straight(texel));
}

// 128 is level.
vec3 normalFromTexel(vec4 texel) {
  return texel.a < 0.02 ? vec3(0.0, 0.0, 1.0) : normalize(texel.rgb - texel.a * (vec3(128.0, 128.0, 127.0) / 255.0));
}

// A host that turns or mirrors a normal map moves its pixels and leaves their colours, so the normals are turned here.
// gpu/turn.ts makes the code.
vec3 turnedNormal(vec3 normal, float code) {
  if (code == NO_TURN || code > 0.98) return normal;  // the second is a part that takes no tint
  float angle = (fract(2.0 * code) - 0.5) * TURN_RADIANS;
  if (code > 0.5) normal.x = -normal.x;
  return vec3(mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * normal.xy, normal.z);
}

// Where its parts are turned differently, `turns` is the same map with each part's blue multiplied by its code.
vec3 normalFromMap(vec4 texel, float code, sampler2D turns, vec3 form, vec2 uv) {
  if (code == MIXED_TURNS) code = samplePicture(turns, form, uv, 0.0).b / max(texel.b, 1e-4);
  return turnedNormal(normalFromTexel(texel), code);
}
