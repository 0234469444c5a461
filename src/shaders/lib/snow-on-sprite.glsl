// The snow on a sprite's front, and its light.

// Snow lies where there is nothing of the sprite above, and on what faces up, such as a sill.
float snowOn(vec3 normal) {
  float hidden = coverageAbove(min(0.6 * capDepth(), 0.05));
  // The deeper it is, the steeper the faces that it hides, and the coarser the relief that it smooths over.
  float level = shown_mipmaps.y + log2(1.0 + 1.5 * s_snow / (u_frame.w * abs(spreadAt(s_world.z))));
  float up = max(normal.y, dot(shown_axes.yw, reliefAt(level).xy));
  float steepest = 0.5 - 0.2 * s_snow / HIGHEST_CAP;
  return max(1.0 - hidden, smoothstep(steepest, steepest + 0.25, up)) * min(1.0, 100.0 * s_snow);
}

vec3 litSnow(Lit lit, float roundness) {
  float lumps = 0.9 + 0.2 * valueNoise((s_world.xy - shown_foot) * vec2(1.7, 3.5) + sprite_tag).g;
  vec3 onFront = diffuseLight(lit, FRONT, FRONT, roundness);
  return underLight(SNOW_ALBEDO * lumps, IS_PAINTED ? onFront : 0.8 * lightHere(u_diffuse) + onFront * 0.7);
}
