// `fresnel` and `wetAlbedo` have twins in physics/water.ts.
#include "frame.glsl"

const vec3 SNOW_ALBEDO = vec3(0.84, 0.87, 0.92);

float fresnel(float cosine) {
  float c = clamp(cosine, 0.0, 1.0);
  float t = sqrt(1.0 - (1.0 - c * c) / (WATER_INDEX * WATER_INDEX));
  float across = (c - WATER_INDEX * t) / (c + WATER_INDEX * t);
  float along = (WATER_INDEX * c - t) / (WATER_INDEX * c + t);
  return 0.5 * (across * across + along * along);
}

// Schlick's form: cheaper, and near enough where roughness blurs the angle anyway.
float roughFresnel(float cosine) {
  float grazing = 1.0 - clamp(cosine, 0.0, 1.0);
  return 0.02 + 0.98 * grazing * grazing * grazing * grazing * grazing;
}

vec3 wetAlbedo(vec3 dry) {
  vec3 escapes = 1.0 - 0.475 * dry;
  return dry * escapes.gbr * escapes.brg * (0.49 / (escapes.r * escapes.g * escapes.b));  // one division for all three
}

// What a surface mirrors toward the eye, for each lux that a light gives face on. `roughness` is the spread of its
// slopes. They follow a bell with a longer tail than Gauss's, but not so long that a lamp's streak has no end.
float glint(vec3 normal, vec3 toEye, vec3 toLight, float roughness) {
  vec3 halfway = normalize(toEye + toLight + 1e-5);
  float cosine = max(dot(normal, halfway), 0.05);
  float cos2 = cosine * cosine;
  float bell = 1.0 / (1.0 + (1.0 - cos2) / (cos2 * roughness * roughness));
  float facets = 2.0 * bell * bell * bell / (roughness * roughness * cos2 * cos2);
  // Toward grazing, facets hide each other.
  float facingLight = max(dot(normal, toLight), 0.0);
  float open = facingLight / (facingLight + 0.3 * roughness) / (max(dot(normal, toEye), 0.0) + 0.3 * roughness + 0.02);
  return 0.25 * roughFresnel(dot(toEye, halfway)) * facets * open;
}

// Of water that is seen from the side, as artists paint it.
const vec3 WATER_TINT = vec3(0.72, 0.88, 1.0);
