// The shadows that tiles cast. Each light has a row of SHADOW_LINES lines, which fan out from a lamp or run side by side
// from a distant light. A texel holds how far its line gets, and how far until glass. The glass's tint follows the row.

uniform sampler2D u_shadowRows;
uniform sampler2D u_planRows;
uniform sampler2D u_faces;  // as level-faces.glsl leaves it
uniform vec3 u_levelGains;  // the sky's light that passes rock, bounce, and the brightest tile's glow

// In lines, to each side.
const float WIDEST_PENUMBRA = 12.0;

// Where a point lies in the row of the light that is loaded.
struct OnRow {
  int row;
  float line;
  float along;  // as a share of `reachOfRow`
};

float reachOfRow() {
  if (light_kind == KIND_DISTANT) return SHADOW_LINES * u_lattice.w;
  return light_range + (light_kind == KIND_LINE ? length(light_aim.xy) : 0.0);
}

// The way that a distant light travels, as seen from the side.
vec2 headingOfLight() {
  return normalize(light_aim.xy - vec2(0.0, 1e-4));
}

vec4 tintOfLine(int row, int line) {
  return texelFetch(u_shadowRows, ivec2(int(SHADOW_LINES) + (line & (int(SHADOW_LINES) - 1)), row), 0);
}

// How far a line gets, and how far until glass.
vec2 stopsOfLine(int row, int line) {
  vec4 bytes = texelFetch(u_shadowRows, ivec2(line & (int(SHADOW_LINES) - 1), row), 0);
  return (bytes.xz * 256.0 + bytes.yw) / 257.0;
}

OnRow placeOnRow(vec2 place, int row) {
  if (light_kind != KIND_DISTANT) {
    vec2 way = place - light_position.xy;
    return OnRow(row, (atan(way.y, way.x + 1e-9) / (2.0 * PI) + 1.0) * SHADOW_LINES, length(way) / reachOfRow());
  }
  // The lines lie round the lattice's middle, and are shifted by less than one so as to be fixed to the world.
  vec2 way = place - u_lattice.xy - 0.5 * u_lattice.z * vec2(textureSize(u_faces, 0));
  vec2 heading = headingOfLight();
  float line = dot(way, vec2(-heading.y, heading.x)) / u_lattice.w + 0.5 * SHADOW_LINES + tintOfLine(row, 0).a;
  return OnRow(row, line, dot(way, heading) / reachOfRow() + 0.5);
}

// Half the width of the penumbra that something at `blocker` leaves, in lines.
float penumbraOf(OnRow at, float blocker) {
  float lines = light_kind == KIND_DISTANT
    ? shadowRadius() / SUN_DISTANCE * (at.along - blocker) * SHADOW_LINES
    : shadowRadius() / reachOfRow() * (1.0 / max(blocker, 1e-3) - 1.0 / max(at.along, 1e-3)) * SHADOW_LINES / (2.0 * PI);
  return clamp(lines, 1.0, WIDEST_PENUMBRA);
}

vec3 passedOnLine(OnRow at, int line) {
  vec2 stops = stopsOfLine(at.row, line);
  if (at.along > stops.x) return vec3(0.0);
  vec3 tint = at.along > stops.y ? tintOfLine(at.row, line).rgb : vec3(1.0);
  return tint * tint;
}

// Percentage-closer soft shadows (Fernando 2005), in one dimension.
vec3 passedNear(OnRow at) {
#ifdef VOLUME
  return passedOnLine(at, int(at.line + 0.5));  // its cells are wider than a penumbra
#else
  float search = penumbraOf(at, 0.2 * at.along);
  vec2 blockers = vec2(0.0);  // their sum and their count
  float glass = 1.0;
  for (float i = -2.0; i <= 2.0; i++) {
    vec2 stops = stopsOfLine(at.row, int(at.line + 0.5 + 0.5 * i * search));
    blockers += vec2(stops.x, 1.0) * step(stops.x, at.along);
    glass = min(glass, stops.y);
  }
  if (blockers.y == 5.0 || (blockers.y == 0.0 && glass >= at.along)) return vec3(float(blockers.y == 0.0));
  float width = penumbraOf(at, blockers.y > 0.0 ? blockers.x / blockers.y : glass);
  vec4 sum = vec4(0.0);
  for (float line = ceil(at.line - width); line < at.line + width; line++) {
    sum += vec4(passedOnLine(at, int(line)), 1.0) * (width - abs(line - at.line));
  }
  return sum.rgb / sum.a;
#endif
}

// The way from a place in rock to the air before its face, in metres, and how much of that air's light gets in.
vec3 faceAt(vec2 place) {
  vec4 face = textureLod(u_faces, onLattice(place) / vec2(textureSize(u_faces, 0)), 0.0);
  vec2 own = texelFetch(u_faces, clamp(ivec2(onLattice(place)), ivec2(0), textureSize(u_faces, 0) - 1), 0).xy;
  return vec3(round(255.0 * own - 128.0) * u_lattice.z, face.z);
}

// The share of the loaded light that tiles let through to a place whose `faceAt` is given.
vec3 passedByTiles(vec2 place, vec3 face, int row) {
  bool isDistant = light_kind == KIND_DISTANT;
  if ((isDistant && u_levelGains.x == 1.0) || row >= textureSize(u_shadowRows, 0).y) return vec3(1.0);
  vec3 passed = face.z > 0.0 ? face.z * passedNear(placeOnRow(place + face.xy, row)) : vec3(0.0);
  if (face.xy != vec2(0.0)) {
    vec2 toLight = isDistant ? -headingOfLight() : normalize(light_position.xy - place - face.xy + 1e-6);
    passed *= mix(0.55, 1.0, max(dot(normalize(face.xy), toLight), 0.0));
  }
  return isDistant ? mix(passed, vec3(1.0), u_levelGains.x) : passed;
}

vec3 s_face;

#ifdef OVER_PLAN
void enterLevel(vec3 world) {
  standAt(world);
  s_face = clearOfPlan(world);
}

// Whether a box of top-rows.glsl lies between the lamp that is loaded and a point.
bool isHiddenByPlan(vec3 world, int row) {
  vec3 way = world - light_position;
  float run = length(way.xz) + 1e-4;
  int line = int((atan(way.z, way.x + 1e-9) / (2.0 * PI) + 1.0) * SHADOW_LINES + 0.5) & (int(SHADOW_LINES) - 1);
  for (int i = 0; i < int(PLAN_BOXES); i++) {
    vec4 box = PLAN_METERS * texelFetch(u_planRows, ivec2(line * int(PLAN_BOXES) + i, row), 0);
    if (box.w == 0.0 || box.x > max(run - u_planLimits.z, 0.0)) return false;
    vec2 heights = light_position.y + way.y / run * vec2(box.x, min(box.y, run));
    if (min(heights.x, heights.y) < box.w && max(heights.x, heights.y) > box.z) return true;
  }
  return false;
}

vec3 pastLevel(vec3 world, int row) {
  if (light_kind != KIND_DISTANT) return vec3(isHiddenByPlan(s_face, row) ? 0.0 : lampGainHere());
  float passed = u_planLimits.y == 1.0 ? 1.0 : mix(distantPastPlan(s_face, -light_aim), 1.0, u_planLimits.y);
  return vec3(passed) * (isSkyBeam() ? 1.0 : lampGainHere());
}
#elif defined(PLACES_DIFFER)
void enterLevel(vec3 world) {
  standAt(world);
  if (HAS_LEVEL_LIGHT) s_face = faceAt(world.xy);
}

vec3 pastLevel(vec3 world, int row) {
  vec3 passed = HAS_LEVEL_LIGHT ? mix(vec3(1.0), passedByTiles(world.xy, s_face, row), shareInLevel(world.z)) : vec3(1.0);
  return isSkyBeam() ? passed : passed * lampGainHere();
}
#else
#define enterLevel(world)
#define pastLevel(world, row) vec3(1.0)
#endif
