// The shape of the snow on top of a sprite.

float coverageAbove(float meters) {
  return isOffImage(meters) ? 0.0 : samplePicture(u_image, u_imageForm, spriteUv() + meters * v_up.zw, shown_mipmaps.x).a;
}

float capDepth() {
  return s_snow * (0.6 + 0.4 * valueNoise(vec2(4.0 * (s_world.x - shown_foot.x), sprite_tag)).r);
}

// Snow stands on the outline, wherever the thing is as thick as the snow is deep. Over a wire it would hang in the air.
float capCoverage() {
  float depth = capDepth();
  float under = coverageAbove(-depth);
  vec2 bearer = spriteUv() - depth * v_up.zw;
  if (under == 0.0 || isHiddenActor(bearer, samplePicture(u_image, u_imageForm, bearer, shown_mipmaps.x))) return 0.0;
  float solid = 0.0;
  for (int i = 0; i < 8; i++) solid += coverageAbove(-depth * (float(i) + 0.5) / 4.0);
  return under * smoothstep(3.0, 4.0, solid);
}
