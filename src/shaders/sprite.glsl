// Sprites, lit, wet and seen through the air. The variant MIRROR takes its light from the volume.
#define FOG_BY_VARIANT
#define LIGHTS_IN_LOOP
#define LIT
#include "lib/light.glsl"
#include "lib/lit.glsl"
#include "lib/material.glsl"
#include "lib/rivulets.glsl"
#include "lib/spray.glsl"
#include "lib/sprite.glsl"
#include "lib/tone.glsl"

uniform sampler2D u_turns;
uniform float u_turn;
uniform sampler2D u_paneMirror;
uniform float u_maskedLights;  // these come first among the lights

#ifndef VERTEX
#include "lib/outputs.glsl"

const vec3 FRONT = vec3(0.0, 0.0, 1.0);

vec3 reliefAt(float level) {
  if (u_turn == NO_RELIEF) return FRONT;
  return normalFromMap(samplePicture(u_normals, u_normalsForm, spriteUv(), level), u_turn, u_turns, u_normalsForm, spriteUv());
}

vec3 emissiveColor(float coverage) {
  vec4 emissive = samplePicture(u_emissive, u_emissiveForm, spriteUv(), shown_mipmaps.z);
  if (emissive.rgb == vec3(0.0)) return vec3(0.0);
  return colorFromTexel(emissive, u_emissiveForm) * emissive.a / max(coverage, emissive.a);
}

// The volume holds the lights that have bit 1. A sprite with other bits takes the rest one by one, without shadows.
Lit litByMask(float roundness) {
  int mask = int(sprite_lightMask);
  Cell cell = spriteCell();
  if ((mask & 1) == 0) cell.lamps = vec3(0.0);
  Lit lit = litFromCell(cell, FRONT, roundness);
  for (int i = 0; HAS_MASKS && i < int(u_maskedLights) && mask > 1; i++) {
    loadLightRecord(u_lights, i);
    if (!lightsMask(sprite_lightMask) || (int(light_mask) & mask & 1) != 0) continue;
    lit.light += light_color * faceOnLux(s_world, 0.0) * facing(normalize(wayToLight(s_world) + 1e-6).z, roundness);
  }
  return lit;
}

#ifndef MIRROR
Lit litInPicture(float roundness, vec3 eye) {
  Lit lit;
  if (isLitAsWhole()) lit.glow = glowAtPixel();
  else if (litFromBuffer(vec4(s_world.z - BASE_Z, roundness, 0.0, -1.0 - sprite_lightMask), lit)) return lit;
  vec3 glow = lit.glow;
  lit = litByMask(roundness);
  lit.glow = glow;
  if (!HAS_BANKS || IS_TOP || s_world.z < FOG_FOREGROUND * u_eyeZ) return lit;
  // That glow is of whatever lies behind. In the foreground of a fog, it may be far more than this pixel has.
  vec3 lamps = sampleVolume(s_world).lamps + sampleVolume(mix(s_world, eye, FOG_FOREGROUND)).lamps;
  lit.glow = mix(glow, min(glow, 0.16 * lamps * (1.0 - transmittance(s_world, eye))), smoothstep(FOG_FOREGROUND, 0.45, s_world.z / u_eyeZ));
  return lit;
}
#endif

vec3 wetShine(Lit lit, vec3 normal, vec3 toEye, float roundness) {
  vec3 faceOn = max(lit.light, 0.0) / (facing(lit.direction.z, roundness) + 0.1);
  vec2 place = (s_world.xy - shown_foot) + vec2(sprite_tag, 0.0);
  vec2 rivulet = sprite_rivulets > 0.0 ? rivuletAt(place, sprite_rivulets, u_frame.w * spreadAt(s_world.z)) : vec2(0.0);
  normal = normalize(normal + vec3(0.6 * rivulet.y, 0.0, 0.0));
  float agreement = length(lit.direction);
  float roughness = sprite_roughness + 0.3 * (1.0 - min(agreement, 1.0));
  // Painted art mostly has no normal map, and a flat sheet would show a lamp as a second bulb.
  if (IS_PAINTED && normal.z > 0.999) roughness += 0.35;
  vec3 sheen = roughFresnel(dot(normal, toEye)) * skyLightOn(reflect(-toEye, normal));
  vec3 film = faceOn * glint(normal, toEye, lit.direction / (agreement + 1e-4), roughness) + sheen;
  return s_open * (sprite_gloss * film + RIVULET_GAIN * rivulet.x * (faceOn + 0.6 * lightHere(u_openLight)));
}

// A flat sheet shines evenly all over, which on dark painted art is a grey veil. So there the art's own colour shines.
vec3 shareOfShine(vec3 dry, vec3 normal) {
  return IS_PAINTED ? mix(min(2.0 * dry, 1.0), vec3(1.0), smoothstep(0.0, 0.05, 1.0 - normal.z)) : vec3(1.0);
}

// On a few pixels of art, water shows as a bright rim along whatever faces up, and as beads that run down.
float waterOnActor() {
  float pixel = max(u_frame.w * spreadAt(s_world.z), 0.025);
  float above = samplePicture(u_image, u_imageForm, spriteUv() + vec2(0.0, pixel * shown_vPerMeter), 0.0).a;
  vec2 at = (s_world.xy - shown_foot) / pixel;
  vec4 chance = hash(uvec2(floor(at.x) + 4096.0, 5));
  float bead = step(0.6, chance.x) * smoothstep(0.85, 1.0, 1.0 - fract(at.y / 20.0 + u_phase.y * (0.5 + 0.5 * step(0.5, chance.y)) + chance.z));
  return max(sprite_darkening, sprite_gloss) * max(0.5 * (1.0 - above), 0.3 * bead);
}

#hook SNOW_ON_SPRITE
#hook WINDBLOWN_LIGHT

// A haze that is given takes the place of what its depth would give, and fog counts only from the street line on.
vec3 throughOwnAir(vec3 color, vec3 end) {
  if (sprite_haze == 0.0) return throughAir(color, s_world, end);
  return throughBanks(throughHaze(color, sprite_haze - 1.0), worldFromFrame(frameFromWorld(s_world), max(s_world.z, 0.0)), end);
}

// In the painted look what glows goes over to its own colour and a little beyond, where it would otherwise clip.
vec3 withEmission(vec3 color, vec3 emitted) {
  if (!IS_PAINTED) return color + emitted;
  float peak = peakOf(color) * HEADROOM;
  return withShoulder((color + emitted) * HEADROOM, max(peak, 0.3), 4.0 + peak) / HEADROOM;
}

#ifdef SRGB
// A target that is finer than the picture cannot share its depth buffer.
bool isBehindFloor(vec2 frame) {
  if (!isFinerThanPicture() || spriteIs(IS_SUNKEN + IS_ACTOR) || HAS_FLOATS == 0.0) return false;
  ivec2 pixel = ivec2(picturePixel());
  return (HAS_PLAN || isFloor(texelFetch(u_surfaces, pixel, 0))) && floorAt(pixel, frame).x > s_world.z + 2.0 * u_frame.w / u_projection.y;
}
#endif

void main() {
  loadSprite();
  vec4 image = spriteTexel();
  float alpha = spriteAlpha(image);
  if (alpha < 0.003) discard;
  float roundness = sprite_roundness;
  vec2 frame = frameFromWorld(s_world);
#ifdef SRGB
  if (isBehindFloor(frame)) discard;
#endif
#ifdef MIRROR
  if (s_world.y < shown_mirrorY - footOverlap(s_world.z)) discard;
  o_height = vec4(packedHeight(max(s_world.y - shown_mirrorY, 0.0)), 0.0, 0.0, 1.0) * alpha;
  vec3 end = onMirror(s_world, shown_mirrorY);
  // A line that lies far below the ground is an artist's trick, and the real water is no nearer to the thing for it.
  if (shown_mirrorY < shown_groundY - 1.0 && shown_mirrorY < -1.0) end.z = max(end.z, 0.0);
  Lit lit = litByMask(roundness);
#else
  vec3 toEye = towardEye(frame);
  vec3 end = eyeFrom(s_world, toEye);
  Lit lit = litInPicture(roundness, end);
#endif

  standAt(s_world);
  vec3 normal = FRONT;
  if (u_turn != NO_RELIEF) {
    vec3 relief = reliefAt(shown_mipmaps.y);
    normal = vec3(mat2(shown_axes) * relief.xy, relief.z);
  }
  vec3 dry = colorFromTexel(image, u_imageForm) * sprite_color;
  vec3 light = diffuseLight(lit, FRONT, normal, roundness);
#ifdef FLAT_VIEW
  if (spriteIs(IS_ACTOR)) light = max(light, sprite_soilOrNormal / HEADROOM);
#endif
#ifdef WINDBLOWN_LIGHT
  if (HAS_WINDBLOWN && sprite_blownKind > 0.0) {
    if (isPlate()) normal = sprite_soilOrNormal;
    dry = rooted(dry);
    light = leafLight(light, dry, normal);
  }
#endif
  // Painted art that is dark already would sink into its background.
  float darkening = sprite_darkening * (IS_PAINTED ? smoothstep(0.04, 0.2, peakOf(dry)) : 1.0);
  vec3 albedo = mix(dry, wetAlbedo(dry), darkening * s_open);
  if (HAS_SNOW) albedo = mix(albedo, SNOW_ALBEDO, shown_rime * clamp(0.12 + 0.8 * normal.y, 0.04, 0.6));
  vec3 color = underLight(albedo, light);
#ifndef MIRROR
  if (sprite_gloss > 0.0) color += shareOfShine(dry, normal) * wetShine(lit, normal, toEye, roundness);
#ifdef FLAT_VIEW
  if (spriteIs(IS_ACTOR)) color = mix(color, max(color, underLight(WATER_TINT, light)), waterOnActor());
#endif
#endif

  float ofCap = 0.0;
#ifdef SNOW_ON_SPRITE
  if (HAS_SNOW && s_snow > 0.0) {
    ofCap = 1.0 - image.a * sprite_opacity / alpha;
    color = mix(color, litSnow(lit, roundness), max(ofCap, snowOn(normal)));
  }
#endif
  if (spriteIs(IS_UNLIT)) color = lightOfColor(dry);
  if (sprite_emission > 0.0) color = withEmission(color, (1.0 - ofCap) * sprite_emission * (sprite_hasEmissiveMap > 0.0 ? emissiveColor(image.a) : dry));
  if (HAS_PANES && sprite_reflectance > 0.0) {
    // A pane mirrors as much when it is clear, so here the mirror is not weighed by its opacity.
    vec3 seen = textureLod(u_paneMirror, 0.5 + 0.5 * clipFromFrame(frame + 0.3 * normal.xy), 0.0).rgb;
    color = color * (1.0 - sprite_reflectance) + seen * (sprite_reflectance / sprite_opacity);
  }
#ifndef MIRROR
  float rain = u_veil.w * max(sprite_darkening, sprite_gloss) * s_open;
  if (!spriteIs(IS_UNLIT)) color = throughSpray(color, s_world, s_world.y - shown_groundY, toEye, lit.light + lightHere(u_openLight), rain);
#endif
  color = min(throughOwnAir(color, end) + lit.glow, BRIGHTEST);
#ifdef SRGB
  color = srgbFromLinear(color * HEADROOM);
#endif
  o_color = vec4(color, 1.0) * alpha;
}
#endif
