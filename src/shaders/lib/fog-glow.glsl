// A lamp's glow in banks of fog.

const int FOG_SLICES = 4;

vec3 pointOnFan(Fan fan, vec3 toEye, float angle) {
  return light_position + fan.nearest + toEye * (fan.gap * light_range * tan(angle));
}

// From the eye inward. Each slice scatters by the air that is in it, and is seen through the air before it.
float scatteredInBanks(Fan fan, vec3 toEye, vec3 eye) {
  vec3 near = pointOnFan(fan, toEye, fan.ends.y);
  float passed = transmittance(near, eye);
  float slice = (fan.ends.y - fan.ends.x) / float(FOG_SLICES);
  float sum = 0.0;
  for (int i = 0; i < FOG_SLICES; i++) {
    vec2 angles = fan.ends.y - slice * vec2(i + 1, i);
    vec3 far = pointOnFan(fan, toEye, angles.x);
    float length = distance(far, near) + 1e-5;
    float stopped = 1.0 - passedBy(light_extinction * length + bankDepth(far, near));
    sum += passed * stopped / length * luxBetween(fan, angles) * wispsAt(pointOnFan(fan, toEye, angles.y - 0.5 * slice));
    passed *= 1.0 - FOG_BACKSCATTER * stopped;
    near = far;
  }
  return sum;
}
