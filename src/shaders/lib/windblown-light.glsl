// The light on plates and through leaves. The light buffer knows only what falls on the front, so this asks the volume.

vec3 rooted(vec3 albedo) {
  if (sprite_blownKind != BLOWN_PLANT || sprite_rootOrSeed == 0.0) return albedo;
  return mix(sprite_soilOrNormal, albedo, smoothstep(0.0, sprite_rootOrSeed, s_world.y - shown_groundY));
}

// `light` is what the sprite would get, were it upright and opaque.
vec3 leafLight(vec3 light, vec3 albedo, vec3 normal) {
  if (!isPlate() && sprite_translucency == 0.0) return light;
  Cell cell = spriteCell();
  if ((int(sprite_lightMask) & 1) == 0) cell.lamps = vec3(0.0);
  if (isPlate()) light = litFromCell(cell, normal, 0.2).light + skyLightOn(normal);
  float thickness = sprite_hasThicknessMap > 0.0 ? samplePicture(u_emissive, u_emissiveForm, spriteUv(), shown_mipmaps.z).g : 0.0;
  // Light that has come through has met more of the pigment, so its colour is deeper.
  vec3 pigment = sqrt(albedo / max(max(albedo.r, albedo.g), max(albedo.b, 1e-4)));
  return light + THROUGH_LEAF_GAIN * sprite_translucency * (1.0 - thickness) * pigment * litFromCell(cell, -normal, 0.0).light;
}
