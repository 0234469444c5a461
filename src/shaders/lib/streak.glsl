// Draws a drop as the streak that it leaves while the shutter is open, lit where it is.
//
// Each streak is one triangle. A long one tapers to its tail, and a short one is the ellipse inside it.
// The variant MIRROR draws it into a mirror picture.

#include "cover.glsl"
#include "drop-light.glsl"
#include "surfaces.glsl"
#include "reflection.glsl"

uniform sampler2D u_cover;

varying vec2 v_along;  // from -1 to 1 across the head, and from tail to head

// Each varying adds to the cost of a triangle, so these are pairs of half floats:
//   x, y  its colour and its cover
//   z     the phase of its sparkle, and the half turns of that along it (negative if it tapers)
flat varying uvec3 v_packed;

// Colours are packed this much brighter, or the faintest would be lost.
const float FAINTEST = 1024.0;

#ifdef VERTEX
const float THINNEST_PIXELS = 1.5;

// The triangle is this much wider and longer than the streak, and its profile fills this share of the streak.
const vec2 OVERSIZE = vec2(2.6, 1.5);
const float FILL = 0.59;

// A thin triangle costs by its length, so a long streak has no room to spare. Its profile fills as much.
const vec2 TAPERED_OVERSIZE = vec2(2.22, 1.0);

// A line is the rectangle inside its triangle. It shows far better than a haze of as much cover, so it is given less.
const vec2 LINE_OVERSIZE = vec2(2.0);
const float LINE_COVER = 0.23;
const float DOT_COVER = 0.06;

// Most lines are faint, as if far off, and a few stand out. One that is due less is drawn only by that chance, or else gets 0.
float lineOpacity(float due, float chance) {
  float least = mix(IS_FLAT ? 0.16 : 0.1, IS_FLAT ? 0.55 : 0.45, pow(fract(chance * 17.0), 2.0));
  return due < least * fract(chance * 53.0) ? 0.0 : clamp(due, least, 1.0);
}

// On the coarse pixels of painted art, a streak of the usual length would be a stub that reads as sleet.
float shutterSeconds() {
  return SHUTTER_SECONDS * (IS_PAINTED ? clamp(u_frame.w / 0.022, IS_FLAT ? 2.2 : 1.0, 3.0) : 1.0);
}

int streakIndex() {
  return gl_VertexID / 3;
}

// `crossSection` is that of all the drops this one stands for, in m². However wide the streak is drawn, it covers
// that much, so neither the budget, the focus nor the resolution changes how heavy the rain looks.
void emitStreak(vec3 head, vec3 travel, float crossSection, float chance) {
  int vertex = gl_VertexID % 3;
  v_along = vertex == 2 ? vec2(0.0) : vec2(2 * vertex - 1, 1.0);
  vec3 tail = head - travel;
  tail.z = min(tail.z, head.z + 0.5 * (u_eyeZ - head.z + BASE_Z));
  vec3 lit = mix(tail, head, 0.7);
  float pixel = u_frame.w;
#ifdef MIRROR
  float base = baseFor(levelAt(head.x).height);
  vec3 end = onMirror(head, base);
  if (beforeMirror(head, base) < 0.0) crossSection = 0.0;
  head = reflected(head, base);
  tail = reflected(tail, base);
  pixel *= 2.0;
#endif
  float spread = spreadAt(head.z);
  vec2 from = frameFromWorld(tail);
  vec2 along = frameFromWorld(head) - from;
  float span = length(along);
  along = span > 1e-6 ? along / span : vec2(0.0, -1.0);

  float width = length(vec2(max(THINNEST_PIXELS * pixel, 0.002 / spread), blurAt(head.z)));
  float covered = crossSection / (FILL * spread * spread);
  width = max(width, min(covered / (span + 1.5 * width), sqrt(covered / 1.5)));  // rather than more than opaque
  float extent = span + 1.5 * width;
  bool isTapered = span > 4.0 * width;
  vec2 size = vec2(width, extent) * (isTapered ? TAPERED_OVERSIZE : OVERSIZE);
  bool isFlake = travel == vec3(0.0);
  float gain = (IS_FLAT && !isFlake ? SIDE_RAIN_GAIN : 1.0) * (IS_TOP ? TOP_RAIN_GAIN : 1.0);
  float opacity = min(1.0, gain * covered / (width * extent));
#ifdef PAINTED
  // From the side, a finer screen has finer lines and flakes, and not more of them.
  float countedAs = IS_FLAT ? max(pixel, 2.0 * u_frame.y / SIDE_ROWS) : pixel;
  if (drawsLines() && !isFlake) {
    width = max(abs(along.x), abs(along.y));
    float area = width * countedAs * (span + width * countedAs);
    opacity = lineOpacity(gain * LINE_COVER * covered / area, chance);
    width *= isOnGrid() ? pixel : max(1.5 * pixel, 0.6 * countedAs);
    size = vec2(width, span + width) * LINE_OVERSIZE * sign(opacity);
  } else if (drawsLines()) {
    // On a coarse grid a flake is a dot, mostly of one pixel. Elsewhere they come in all sizes, and the small ones are faint, as if far.
    bool isDot = drawsDots();
    float near = fract(chance * 29.0);
    width = countedAs * (isDot ? (near < 0.12 ? 2.0 : 1.0) : 1.0 + 2.0 * near * near);
    opacity = isDot ? 0.35 + 0.65 * fract(chance * 17.0) : 0.15 + 0.7 * near * near;
    bool isDrawn = (isDot ? opacity * width : 3.0 * countedAs) * width * fract(chance * 4099.0) < gain * DOT_COVER * covered;
    width = pixel * round(width / pixel);
    size = vec2(width) * LINE_OVERSIZE * float(isDrawn);
  }
#endif
  float forward = span + 0.75 * width - (1.0 - v_along.y) * size.y;
  vec2 frame = from + along * forward + vec2(-along.y, along.x) * (0.5 * v_along.x * size.x);
  // From the tail's tip at all three vertices, since any of them may give the flat varyings.
  vec3 toEye = towardEye(from + along * (span + 0.75 * width - size.y));
#ifdef MIRROR
  gl_Position = clipInMirror(frame);
#else
  vec3 end = eyeFrom(lit, toEye);
  gl_Position = vec4(clipFromFrame(frame), depthAt(head.z) + DEPTH_NUDGE, 1.0);
#endif
  vec3 color = HAS_SNOW && isFlake ? flakeColor(lit) : dropColor(lit, toEye);
  vec4 seen = vec4(color, 1.0) * opacity * transmittance(lit, end);
  float turns = length(travel) * (12.0 + 22.0 * fract(chance * 7.0));
  vec2 sparkle = vec2(isFlake ? 0.0 : chance * 6.28, isTapered ? -turns : turns);
  v_packed = uvec3(packHalf2x16(FAINTEST * seen.rg), packHalf2x16(FAINTEST * seen.ba), packHalf2x16(sparkle));
}
#else
#include "outputs.glsl"

// The profiles say how much of the streak's cover is at this pixel.
float softProfile(bool isTapered) {
  vec2 off = vec2(1.732 * v_along.x, 3.0 * v_along.y - 2.0);
  float across = v_along.x / max(v_along.y, 1e-3);
  float toHead = v_along.y * v_along.y * v_along.y * v_along.y;
  return max(isTapered ? (1.0 - across * across) * (1.0 - toHead * toHead) : 1.0 - dot(off, off), 0.0);
}

// A line fades toward its tail in three steps. Off the art's grid edges are rounded, and so are flakes on a fine one.
float hardProfile(bool isLine) {
  float lengthwise = isLine ? ceil(6.0 * max(v_along.y - 0.5, 0.0)) / 3.0 : step(0.5, v_along.y);
  float profile = step(abs(v_along.x), 0.5) * lengthwise;
  if (isLine ? isOnGrid() : drawsDots()) return profile;
  vec2 off = vec2(2.0 * v_along.x, isLine ? 0.0 : 4.0 * v_along.y - 3.0);
  return profile * max(1.0 - dot(off, off), 0.0);
}

void main() {
#ifdef CUT_BY_COVER
  // From the side a streak runs right down to its floor, and not through it.
  vec2 clip = 2.0 * gl_FragCoord.xy * u_pixels.zw - 1.0;
  if (IS_SIDE && isCovered(u_cover, vec3(frameFromClip(clip), 0.0))) discard;
#endif
  vec2 turning = unpackHalf2x16(v_packed.z);
  float profile = softProfile(turning.y < 0.0);
#ifdef PAINTED
  if (drawsLines()) profile = hardProfile(turning.x > 0.0);
#endif
  // A drop wobbles as it falls, so its glint comes and goes along the streak.
  float sparkle = drawsLines() ? 1.0 : 1.0 + 0.4 * sin(turning.x + turning.y * v_along.y);
  vec4 seen = vec4(unpackHalf2x16(v_packed.x), unpackHalf2x16(v_packed.y));
  o_color = seen * vec4(vec3(sparkle), 1.0) * (profile / FAINTEST);
#ifdef MIRROR
  o_height = vec4(0.0);
#endif
}
#endif
