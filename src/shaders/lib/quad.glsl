// Quads without attributes: six vertices each, with their data in a float texture.
vec4 texel(sampler2D records, int index) {
  uint at = uint(index);  // unsigned, so that the division is a shift
  return texelFetch(records, ivec2(at % uint(RECORDS_WIDTH), at / uint(RECORDS_WIDTH)), 0);
}

uvec2 packHalves(vec4 floats) {
  floats = clamp(floats, -65504.0, 65504.0);
  return uvec2(packHalf2x16(floats.xy), packHalf2x16(floats.zw));
}

vec4 unpackHalves(uvec2 halves) {
  return vec4(unpackHalf2x16(halves.x), unpackHalf2x16(halves.y));
}

#ifdef VERTEX
// Two passes that draw the same surface must give it the very same depth.
invariant gl_Position;

// Puts a whole quad outside the picture.
const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

int quadIndex() {
  return gl_VertexID / 6;
}

// 0 or 1 on each axis.
vec2 quadCorner() {
  int vertex = gl_VertexID % 6;
  return vec2((0x1a >> vertex) & 1, (0x34 >> vertex) & 1);
}
#endif
