// What light, water, snow and air do to the art at each pixel of a top view. top-shade.glsl applies it.
#include "lib/ice.glsl"
#include "lib/lit.glsl"
#include "lib/material.glsl"
#include "lib/mirror.glsl"
#include "lib/screen.glsl"
#include "lib/tone.glsl"
#include "lib/top-relief.glsl"

uniform sampler2D u_marks;
uniform vec2 u_ponds;

#ifndef VERTEX
layout(location = 0) out vec4 o_light;  // on the art, and how far that is darkened by water
layout(location = 1) out vec4 o_over;   // what lies over it, premultiplied

const vec3 UP = vec3(0.0, 1.0, 0.0);
// The share of the mirror picture in a puddle, a pond and a film.
const vec3 MIRRORED = vec3(0.8, 0.6, 0.16);
// A film hides this much of the ground, which is what lets a lamp's streak stand out from it.
const float FILM_COVER = 0.3;
// In metres.
const float RIM = 0.05;
// A wide view looks through no more air than this, or zooming out would grey it.
const float DEEPEST_AIR = 25.0;

void lay(vec3 color, float share) {
  o_over = vec4(color, 1.0) * share + o_over * (1.0 - share);
}

// Water is darker and bluer than what it mirrors, and a grey sky in it has patches, or it would pass for snow.
vec3 asWater(vec3 seen, vec2 uv, vec3 light) {
  vec2 onClouds = uv * u_mirrorRect.zw * vec2(0.2, 0.55) - 4.0 * u_clouds.xy;
  float patches = smoothstep(0.3, 0.75, 0.7 * valueNoise(onClouds).r + 0.3 * valueNoise(3.0 * onClouds).g);
  vec3 ofSky = mix(vec3(0.6, 0.75, 0.9), mix(vec3(0.24, 0.38, 0.56), vec3(0.56, 0.7, 0.86), patches), u_clouds.z);
  // Some of the sky's blue lies over a house's image too, or it would pass for a stain beside the rest of its puddle.
  vec3 ofThings = seen * vec3(0.52, 0.64, 0.82) + vec3(0.04, 0.085, 0.17) * min(skyLightOn(UP), 1.0);
  return mix(ofThings, seen * ofSky, mirrorTexel(u_mirrorHeight, uv, 1.0).g) + vec3(0.008, 0.03, 0.06) * min(light, 1.0);
}

// At least one pixel away, and within the picture.
ivec2 pixelBeside(vec2 meters) {
  return clamp(ivec2(gl_FragCoord.xy + sign(meters) * max(abs(meters) / u_frame.w, 1.0)), ivec2(0), ivec2(u_pixels.xy) - 1);
}

float waterBeside(vec2 meters) {
  vec4 surface = texelFetch(u_surfaces, pixelBeside(meters), 0);
  return isFloor(surface) ? smoothstep(0.5, 0.8, surface.a) : 1.0;
}

void layWater(Relief relief, vec4 surface, Lit lit, vec3 light) {
  float water = surface.a;
  // What is higher is bent more, and so a foot stays on its image.
  vec2 uv = mirrorUvFromFrame(relief.frame);
  uv += surface.rg * (0.5 + 2.5 * min(mirrorTexel(u_mirrorHeight, uv, 1.0).r, 0.5)) / u_mirrorRect.zw;
  vec3 seen = mirrorTexel(u_mirror, uv, 1.0).rgb;
  // Dark art is a dark place, where a puddle as bright as the sky would be a blot.
  float inPuddle = MIRRORED.x * (IS_PAINTED ? mix(0.1, 1.0, smoothstep(0.1, 0.42, groundBrightnessAt(relief.frame))) : 1.0);
  inPuddle *= 1.0 - 0.3 * min(luminance(max(lit.light, 0.0)) * HEADROOM, 1.0);  // a lamp shows the bed
  // Its shallows show the soaked bed, as the dark outline that an artist would give it.
  float deep = relief.pond > 0.0 ? water : smoothstep(0.5, 0.8, water);
  lay(vec3(0.0), 0.3 * smoothstep(0.0, 0.1, water) * float(relief.pond <= 0.0));
  lay(asWater(seen, uv, light), deep * (relief.pond > 0.0 ? MIRRORED.y : inPuddle));
  // Its far bank is dark in it, and the light catches its near rim and the steep sides of its rings.
  lay(vec3(0.0), 0.35 * deep * (1.0 - waterBeside(vec2(0.0, RIM))));
  lay(vec3(0.0), 0.3 * deep * smoothstep(0.02, 0.06, surface.g));
  float steepness = -surface.g + 0.4 * abs(surface.r);
  float crest = max(smoothstep(0.025, 0.07, steepness), 0.7 * (1.0 - waterBeside(vec2(0.0, -RIM))));
  lay(underLight(0.85 * WATER_TINT, light + max(lit.light, 0.0)), 0.6 * deep * crest);
}

// A film shows the sky faintly, and the lamps on whatever the art has of edges.
void layFilm(Relief relief, Lit lit) {
  float film = relief.gloss * (1.0 - 0.8 * greenOf(artAt(relief.frame)));
  vec2 uv = mirrorUvFromFrame(relief.frame);
  if (relief.world.y == 0.0) lay(MIRRORED.z * mirrorTexel(u_mirrorRough, uv, 2.0).rgb, film * FILM_COVER);
  float ridge = smoothstep(0.01, 0.12, ridgeAt(relief.frame));
  float toward = glint(UP, towardEye(relief.frame), normalize(lit.direction + 1e-4), 0.45);
  o_over.rgb += film * (max(lit.light, 0.0) * (0.1 * ridge + toward * (0.6 + 4.0 * ridge)) + 0.025 * ridge * lightHere(u_diffuse));
}

// On leaves it lies on the upper side of each clump, which the art shows as light over dark.
float snowOnLeaves(Relief relief) {
  return smoothstep(0.03, 0.07, brightnessAt(relief.frame) - brightnessAt(relief.frame - vec2(0.0, 0.19)));
}

// From 0 to 1, where the art is darker than both its sides. Shingles and straw are not, but the panes of a dormer are.
float recessAt(vec2 frame) {
  float sides = min(groundBrightnessAt(frame - vec2(0.3, 0.0)), groundBrightnessAt(frame + vec2(0.3, 0.0)));
  return smoothstep(0.2, 0.32, sides - brightnessAt(frame));
}

bool isRaisedBeside(vec2 meters) {
  return texelFetch(u_relief, pixelBeside(meters), 0).r != 0.0;
}

// A roof keeps its rim bare, so that it shows against the snow on the ground. Where two layers meet in it there is no rim.
bool isWithinRim() {
  const vec2 BARE = vec2(0.07, 0.0);
  return isRaisedBeside(BARE) && isRaisedBeside(-BARE) && isRaisedBeside(BARE.yx) && isRaisedBeside(-2.0 * BARE.yx);
}

// It lies first on what is light in the art, and leaves the dark lines, so that the shapes under it still read.
float snowOn(Relief relief) {
  float ridge = ridgeAt(relief.frame);
  bool isRaised = relief.world.y != 0.0;
  if (isRaised && (relief.pond < 0.0 || greenOf(artAt(relief.frame)) > 0.5))
    return relief.snow * max(snowOnLeaves(relief), relief.cap);
  if (relief.isFront) return relief.snow * max(relief.cap, 0.6 * smoothstep(0.16, 0.22, ridge));
  float lie = 0.6 * valueNoise(relief.place * 0.75).b + 0.25 * valueNoise(relief.place * 3.5).a + 0.15 * valueNoise(relief.place * 11.0).r;
  float cover = smoothstep(0.0, 0.2, 1.3 * relief.snow - lie + ridge * relief.snow);
  if (!isRaised) return 0.95 * cover;
  return 0.9 * cover * float(isWithinRim()) * (1.0 - 0.7 * smoothstep(0.06, 0.2, -ridge)) * (1.0 - recessAt(relief.frame));
}

// Its hollows, its prints and the foot of each wall are blue, since only the sky lights them.
void laySnow(Relief relief, vec3 light) {
  bool isGround = relief.world.y == 0.0;
  float trodden = isGround ? min(texelFetch(u_marks, ivec2(gl_FragCoord.xy), 0).b, 1.0) : 0.0;
  vec2 at = relief.place * vec2(0.5, 0.8) + 0.5 * valueNoise(relief.place * 2.0).ba;
  float lumps = smoothstep(0.02, 0.07, valueNoise(at).r - valueNoise(at + vec2(0.0, 0.2)).r);
  float shade = isGround ? 0.16 + 0.08 * lumps + 0.6 * trodden + 1.1 * (1.0 - skyOnPlan(relief.world)) : 0.0;
  shade = clamp(shade + 0.45 * (0.45 - brightnessAt(relief.frame)), 0.0, 1.0);
  lay(underLight(SNOW_ALBEDO * mix(vec3(1.0), vec3(0.36, 0.48, 0.74), shade), light), snowOn(relief));
}

void main() {
  Relief relief = reliefHere();
  vec3 world = relief.world;
  vec4 surface = texelFetch(u_surfaces, ivec2(gl_FragCoord.xy), 0);
  if (relief.isFront) surface = surfaceOfFront(relief);
  else if (!isFloor(surface) || HAS_FLOATS == 0.0) surface = vec4(0.0);
  vec3 normal = relief.isFront ? vec3(0.0, 0.0, 1.0) : UP;
  Lit lit = litAt(surface, world, normal, relief.isFront ? WALL_ROUNDNESS : floorRoundness());
  vec3 light = lit.light + skyLightOn(normal);
  float water = relief.isFront ? 0.0 : surface.a;
  o_light = vec4(light, relief.pond > 0.0 ? 0.0 : max(relief.darkening, water));
  o_over = vec4(0.0);
  if (relief.gloss > 0.0 && !relief.isFront && water < 0.5) layFilm(relief, lit);
  if (water > 0.0) layWater(relief, surface, lit, light);
  float ice = relief.pond > 0.0 ? u_ponds.x * water : 0.0;
  if (ice > 0.0) lay(underLight(vec3(0.55, 0.7, 0.85), light), ice * (0.3 + 0.6 * iceWhitenessAt(0.4 * relief.place, 1.0, 0.4 * u_frame.w)));
  if (relief.snow > 0.0 && (relief.pond <= 0.0 || water < 0.5)) laySnow(relief, light);

  // A room's air is clear.
  vec3 eye = mix(world, eyeFrom(world, towardEye(relief.frame)), smoothstep(0.2, 0.8, s_place.a));
  // The mist of rain would only grey the art, where there is no distance to show it by.
  float extinction = u_air.x * (1.0 - 0.85 * sqrt(u_veil.w));
  // All of the view is equally far, so only its wisps tell fog from a faded picture. It is thinner over roofs.
  float wisps = wispsAt(vec3(0.6 * world.x, 0.0, 0.8 * (world.z - world.y)));
  float thickness = (0.15 + 2.2 * smoothstep(0.7, 1.4, wisps)) / (1.0 + 0.12 * max(world.y, 0.0));
  float haze = 1.0 - passedBy(extinction * min(distance(world, eye), DEEPEST_AIR) * thickness);
  lay(fogLight(normalize(eye - world + 1e-6)), 1.0 - (1.0 - haze) * passedBy(bankDepth(world, eye) * wisps));
  o_over.rgb = min(o_over.rgb + lit.glow, BRIGHTEST);
  if (!IS_PAINTED) return;
  o_light.rgb = squaredFromLinear(light * HEADROOM) / HEADROOM;
  o_over.rgb = squaredFromLinear(o_over.rgb * HEADROOM / max(o_over.a, 0.5)) * max(o_over.a, 0.5) / HEADROOM;
}
#endif
