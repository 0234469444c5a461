// The shapes of what the wind moves: a plant's bend, and litter that has no image.

// Leaves overlap many times and are mostly edge, so a spray or a tuft up to this size is lit as a whole.
const float LARGEST_SPRAY = 2.0;

bool isPlate() {
  return HAS_WINDBLOWN && sprite_blownKind >= BLOWN_PLATE;
}

// Where sprites are drawn finer than pixel art, litter that has no image must still be made of the art's pixels.
bool isSnapped() {
#ifdef SRGB
  return HAS_WINDBLOWN && sprite_blownKind >= BLOWN_LEAF && isOnGrid() && isFinerThanPicture();
#else
  return false;
#endif
}

#ifdef VERTEX
// The quad is sheared to reach the tip, and the pixels make the curve. That bulges by a quarter of the tip's way.
vec2 cornerWithRoom(vec2 corner) {
  if (isSnapped()) {
    // A pixel more all round, measured square to each side.
    vec2 sides = vec2(length(sprite_axes.zw), length(sprite_axes.xy));
    corner += (2.0 * corner - 1.0) * u_frame.w * sides / max(abs(determinant(mat2(sprite_axes))), 1e-5);
  }
  return HAS_WINDBLOWN ? vec2(corner.x + 0.5 * (corner.x - 0.5) * abs(sprite_bend), corner.y) : corner;
}

void lightAsWhole(vec3 foot, vec4 axes) {
  if (!HAS_WINDBLOWN || !(isPlate() || sprite_translucency > 0.0) || max(length(axes.xy), length(axes.zw)) >= LARGEST_SPRAY) return;
  Cell cell = sampleVolume(foot + vec3(0.5 * axes.zw, 0.0));
  v_cell.xy = uvec2(packHalf2x16(cell.lamps.rg), packHalf2x16(vec2(cell.lamps.b, cell.beam)));
  v_cell.zw = uvec2(packHalf2x16(cell.direction.xy), packHalf2x16(vec2(cell.direction.z, 1.0)));
}
#else
float bulge() {
  return sprite_bend * s_corner.y * (1.0 - s_corner.y);
}

// A pointed leaf with a darker rib, or a ragged puff. Premultiplied.
vec4 litterTexel() {
  vec2 corner = s_corner.xy;
  if (isSnapped()) {
    vec2 toPixel = (frameFromWorld(s_world) - frameFromWorld(v_worldAndU.xyz)) / metersPerTargetPixel();
    corner += mat2(dFdx(corner), dFdy(corner)) * toPixel;
  }
  vec2 at = clamp(2.0 * corner - 1.0, -1.0, 1.0);
  if (sprite_blownKind == BLOWN_DUST) {
    float body = max(0.0, 1.0 - dot(at, at));
    return vec4(body * body * (0.3 + 0.7 * valueNoise(2.5 * at + sprite_rootOrSeed).r));
  }
  float inside = (1.0 - at.y * at.y) * (0.9 - 0.25 * at.y) - abs(at.x);
  return vec4(vec3(mix(0.75, 1.0, smoothstep(0.0, 0.15, abs(at.x)))), 1.0) * smoothstep(0.0, 0.15, inside);
}
#endif
