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
const vec3 MIRRORED = vec3(0.72, 0.62, 0.1);

void lay(vec3 color, float share) {
  o_over = vec4(color, 1.0) * share + o_over * (1.0 - share);
}

float brightnessAt(vec2 frame) {
  return luminance(artAt(frame).rgb);
}

// Above 0 where the art is lighter than just above, as on the upper side of a cobble, a roof tile or a clump of leaves.
float ridgeAt(vec2 frame) {
  return brightnessAt(frame) - brightnessAt(frame + vec2(0.0, max(u_frame.w, 0.06)));
}

void layWater(Relief relief, vec4 surface, Lit lit, vec3 light) {
  float water = surface.a;
  // What is higher is bent more, and so a foot stays on its image.
  vec2 uv = mirrorUvFromFrame(relief.frame);
  float reach = 0.4 + 2.5 * min(mirrorTexel(u_mirrorHeight, uv).r, 0.5);
  vec3 seen = mirrorTexel(u_mirror, uv + surface.rg * reach / u_mirrorRect.zw).rgb;
  // A cast of the sky's colour tells the eye that this is water, whatever it mirrors.
  if (IS_PAINTED) seen = seen * vec3(0.7, 0.8, 0.92) + vec3(0.012, 0.03, 0.055) * min(light, 1.0);
  lay(seen, water * (relief.pond > 0.0 ? MIRRORED.y : MIRRORED.x));
  float steepness = max(-surface.g, 0.5 * surface.g) + 0.4 * abs(surface.r);
  lay(underLight(WATER_TINT, light + max(lit.light, 0.0)), 0.5 * water * smoothstep(0.03, 0.09, steepness));
}

// A film shows the sky faintly, and the lamps on whatever the art has of edges.
void layFilm(Relief relief, Lit lit) {
  float film = relief.gloss * (1.0 - 0.7 * greenOf(artAt(relief.frame)));
  vec2 uv = mirrorUvFromFrame(relief.frame);
  if (relief.world.y == 0.0) lay(mirrorTexel(u_mirrorRough, uv).rgb, film * MIRRORED.z);
  float ridge = smoothstep(0.01, 0.12, ridgeAt(relief.frame));
  float toward = glint(UP, towardEye(relief.frame), normalize(lit.direction + 1e-4), 0.45);
  o_over.rgb += film * (max(lit.light, 0.0) * (0.1 * ridge + toward * (0.6 + 4.0 * ridge)) + 0.025 * ridge * lightHere(u_diffuse));
}

// It lies first on what is light in the art, and leaves the dark lines, so that the shapes under it still read.
float snowOn(Relief relief) {
  float bright = brightnessAt(relief.frame);
  float ridge = ridgeAt(relief.frame);
  if (relief.isFront) {
    float onLeaves = greenOf(artAt(relief.frame)) * smoothstep(0.0, 0.05, bright - brightnessAt(relief.frame - vec2(0.0, 0.19)) - 0.04);
    return relief.snow * max(relief.upward, max(onLeaves, smoothstep(0.16, 0.22, ridge) * 0.6));
  }
  float lie = 0.6 * valueNoise(relief.place * 0.75).b + 0.25 * valueNoise(relief.place * 3.5).a + 0.15 * valueNoise(relief.place * 11.0).r;
  float cover = smoothstep(0.0, 0.2, 1.3 * relief.snow - lie + ridge * relief.snow);
  return cover * (relief.world.y == 0.0 ? 0.93 : 0.88) * (1.0 - 0.6 * smoothstep(0.06, 0.2, -ridge) * float(relief.world.y != 0.0));
}

void laySnow(Relief relief, vec3 light) {
  float trodden = relief.world.y == 0.0 ? min(texelFetch(u_marks, ivec2(gl_FragCoord.xy), 0).b, 1.0) : 0.0;
  vec2 at = relief.place * vec2(0.75, 1.5);
  float lumps = valueNoise(at).r - valueNoise(at + vec2(0.0, 0.25)).r;
  float shade = clamp(0.14 + 0.5 * lumps + 0.75 * trodden + 0.5 * (0.4 - brightnessAt(relief.frame)), 0.0, 1.0);
  lay(underLight(SNOW_ALBEDO * mix(vec3(1.0), vec3(0.42, 0.52, 0.72), shade), light), snowOn(relief));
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
  if (relief.snow > 0.0 && (relief.pond == 0.0 || water < 0.5)) laySnow(relief, light);

  // A room's air is clear.
  vec3 eye = mix(world, eyeFrom(world, towardEye(relief.frame)), smoothstep(0.2, 0.8, s_place.a));
  float haze = 1.0 - passedBy(u_air.x * distance(world, eye) * mix(1.0, wispsAt(world * vec3(1.0, 0.0, 1.0)), 0.7));
  lay(fogLight(normalize(eye - world + 1e-6)), 1.0 - (1.0 - haze) * passedBy(bankDepth(world, eye) * wispsAt(world)));
  o_over.rgb = min(o_over.rgb + lit.glow, BRIGHTEST);
}
#endif
