// The mean of four filtered taps, each `reach` texels off along both axes.
vec3 fourTaps(sampler2D source, vec2 uv, float reach) {
  vec4 offset = vec4(reach, reach, -reach, -reach) / vec4(textureSize(source, 0), textureSize(source, 0));
  vec4 above = textureLod(source, uv + offset.xy, 0.0) + textureLod(source, uv + offset.zy, 0.0);
  return 0.25 * (above + textureLod(source, uv + offset.xw, 0.0) + textureLod(source, uv + offset.zw, 0.0)).rgb;
}

// Enlarges without the squares that plain filtering leaves.
vec3 tent(sampler2D source, vec2 uv) {
  return fourTaps(source, uv, 0.6);
}
