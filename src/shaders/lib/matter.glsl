// What a level is made of, on a lattice that is fixed to its widest map. Places are in texels.
// A texel has the square root of its light's colour. Its alpha is a byte: 128 stops light, 64 tints it, and the rest glows.
// A probe stands in the middle of each square of PROBE_TEXELS.
uniform sampler2D u_matter;

const int STOPS = 128;
const int TINTS = 64;
const int GLOWS = 63;

int bitsOf(vec4 matter) {
  return int(255.0 * matter.a + 0.5);
}

// Beyond the lattice, its edge goes on.
vec4 matterAt(ivec2 at) {
  return texelFetch(u_matter, clamp(at, ivec2(0), textureSize(u_matter, 0) - 1), 0);
}

bool isRock(ivec2 at) {
  return bitsOf(matterAt(at)) >= STOPS;
}

// As a share of the level's brightest.
float glowOf(vec4 matter) {
  float root = float(bitsOf(matter) & GLOWS) / float(GLOWS);
  return root * root;
}

ivec2 texelOfProbe(ivec2 probe) {
  return probe * int(PROBE_TEXELS) + int(PROBE_TEXELS) / 2;
}

// Of the four probes round a texel, the lower left.
ivec2 firstProbeNear(ivec2 at) {
  return (at + int(PROBE_TEXELS) / 2) / int(PROBE_TEXELS) - 1;
}

// The weights of those four, of which `seen` has a bit for each that no rock hides.
vec4 probeWeights(ivec2 at, int seen) {
  vec2 part = clamp(vec2(at - texelOfProbe(firstProbeNear(at))) / PROBE_TEXELS, 0.02, 0.98);
  return vec4(1.0 - part.x, part.x, 1.0 - part.x, part.x) * vec4(1.0 - part.yy, part.yy) * vec4(ivec4(seen) >> ivec4(0, 1, 2, 3) & 1);
}

// Of the walls beside a probe's texel, the shares that face right, up, left and down.
vec4 wallsBeside(ivec2 at) {
  vec4 walls = vec4(0.0);
  for (int along = 2; along <= int(PROBE_TEXELS); along++) {
    ivec3 off = ivec3(along, 0, -along);
    walls = max(walls, vec4(isRock(at + off.zy), isRock(at + off.yz), isRock(at + off.xy), isRock(at + off.yx)));
  }
  ivec2 off = ivec2(PROBE_TEXELS, -PROBE_TEXELS);
  vec4 corners = vec4(isRock(at + off.yy), isRock(at + off.xy), isRock(at + off.xx), isRock(at + off.yx));
  if (walls == vec4(0.0)) walls = corners + corners.wxyz;
  return walls / max(dot(walls, vec4(1.0)), 1.0);
}

// What those walls take of light that comes from a direction.
float takenByWalls(vec4 walls, vec2 toLight) {
  return dot(walls, max(vec4(toLight, -toLight), 0.0));
}

struct Walk {
  vec4 met;       // or 0
  ivec2 before;   // the last texel that it passed
  float reached;
  float toGlass;
  vec3 tint;      // the square root of that of the first pane
};

// Steps from texel to texel by their sides (Amanatides and Woo 1987), so it cannot slip through a diagonal joint.
// It ends at the first that has one of the bits `ends`, or where it leaves the lattice.
Walk walk(vec2 from, vec2 heading, float reach, int ends) {
  vec2 perTexel = 1.0 / max(abs(heading), 1e-6);
  vec2 size = vec2(textureSize(u_matter, 0));
  vec2 isUp = step(0.0, heading);
  vec2 enters = mix(from - size, -from, isUp) * perTexel;
  vec2 leaves = enters + size * perTexel;
  float start = max(max(enters.x, enters.y) + 1e-3, 0.0);
  float end = min(min(leaves.x, leaves.y) - 1e-3, reach);
  ivec2 at = ivec2(floor(from + heading * start));
  vec2 next = abs(vec2(at) + isUp - from) * perTexel;
  Walk result = Walk(vec4(0.0), at, start, reach, vec3(1.0));
  ivec2 onward = ivec2(2.0 * isUp - 1.0);
  while (result.reached < end) {
    vec4 matter = texelFetch(u_matter, at, 0);
    if (matter.a > 0.0) {
      if ((bitsOf(matter) & ends) != 0) return Walk(matter, result.before, result.reached, result.toGlass, result.tint);
      if ((bitsOf(matter) & TINTS) != 0 && result.toGlass == reach) result = Walk(result.met, at, result.reached, result.reached, matter.rgb);
    }
    result.before = at;
    result.reached = min(next.x, next.y);
    if (next.x < next.y) {
      next.x += perTexel.x;
      at.x += onward.x;
    } else {
      next.y += perTexel.y;
      at.y += onward.y;
    }
  }
  result.reached = reach;
  return result;
}
