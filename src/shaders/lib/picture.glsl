// Reading users' images, which are premultiplied. A form says whether one is upside down, linear and unfiltered.

vec2 pictureUv(sampler2D image, vec3 form, vec2 uv) {
  uv.y = mix(uv.y, 1.0 - uv.y, form.x);
  if (form.z == 0.0) return uv;
  vec2 size = vec2(textureSize(image, 0));
  return (floor(uv * size) + 0.5) / size;
}

vec4 samplePicture(sampler2D image, vec3 form, vec2 uv, float level) {
  return textureLod(image, pictureUv(image, form, uv), level * (1.0 - form.z));
}

vec3 straight(vec4 texel) {
  return texel.rgb / max(texel.a, 1e-4);
}

vec3 colorFromTexel(vec4 texel, vec3 form) {
  vec3 stored = straight(texel);
  if (form.y > 0.0) return stored;
  return mix(stored / 12.92, pow((stored + 0.055) / 1.055, vec3(2.4)), step(0.04045, stored));
}

// 128 is level.
vec3 normalFromTexel(vec4 texel) {
  return texel.a < 0.02 ? vec3(0.0, 0.0, 1.0) : normalize(straight(texel) - vec3(128.0, 128.0, 127.0) / 255.0);
}
