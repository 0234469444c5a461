// What the surfaces pass leaves at each pixel. Alpha tells which of three it is:
//   sky     -2
//   sprite  -1, with z, roundness and its tag
//   ground  how far standing water covers it (0 to 1), with the slope of its gloss along x and z, and its roughness
uniform sampler2D u_surfaces;
uniform float u_lightStep;  // pixels of the picture to one of the light buffer

bool isGround(vec4 surface) {
  return surface.a >= 0.0;
}

bool isSprite(vec4 surface) {
  return surface.a == SURFACE_SPRITE;
}

// The pixel that a texel of the light buffer is worked out for.
ivec2 pixelOfLightTexel(ivec2 lightTexel) {
  return min(lightTexel * int(u_lightStep), textureSize(u_surfaces, 0) - 1);
}

// How much of a face-on light a surface takes. On a round thing it wraps past the edge.
float facing(float cosine, float roundness) {
  return max(cosine + roundness, 0.0) / (1.0 + roundness);
}
