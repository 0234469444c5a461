// The sky, from its gradient through sun, moon and cloud to the far rain. The variant MIRROR draws it into a mirror.
// COARSE draws its air and cloud at a small size, and the plain one enlarges that and adds what must be sharp.
#include "lib/heavens.glsl"
#include "lib/lit.glsl"
#include "lib/reflection.glsl"
#include "lib/screen.glsl"
#include "lib/tone.glsl"

uniform sampler2D u_coarseSky;
uniform vec4 u_groundColor;
uniform vec4 u_flash;  // the way to it, and its light

#ifndef VERTEX
#include "lib/outputs.glsl"

// The horizon is brightest and warmest on the sun's side, the more so the lower the sun.
vec3 clearSky(vec3 sight) {
  float up = max(sight.y, 0.0);
  float toward = 0.5 + 0.5 * dot(sight, u_sunDirection);
  float low = (1.0 - smoothstep(0.05, 0.4, abs(u_sunDirection.y))) * (1.0 - u_clouds.z * u_clouds.z) * throughMist(vec3(1.0));
  vec3 cool = mix(u_horizon, u_zenith * luminance(u_horizon) / max(luminance(u_zenith), 1e-9), 0.55) * 0.6;
  vec3 horizon = mix(u_horizon, mix(cool, 1.5 * u_horizon, toward * toward), low * smoothstep(0.0, 0.03, up));
  float high = 1.0 - exp(-mix(3.2, 6.0, low) * up);
  float nearBeam = 1.0 - dot(sight, u_beamDirection);
  float aureole = 0.22 / (1.0 + 60.0 * nearBeam) + 0.9 / (1.0 + 2500.0 * nearBeam) + mix(12.0, 1.5, u_daylight) * min(u_mist, 1.0) / (1.0 + 500.0 * nearBeam);
  // Between orange and blue a sunset passes through gold, where a plain blend would give lilac.
  vec3 gold = mix(vec3(1.0), vec3(0.92, 0.86, 0.42), low * toward * min(1.0, 3.2 * sqrt(high) * (1.0 - high)));
  return mix(horizon, u_zenith, high) * gold + meanBeam() * aureole;
}

// Thin cloud is bright with the light behind it, and thick cloud dark. Its side toward the beam is lit.
vec3 cloudColor(vec3 sight, vec3 sky, vec2 at, float thickness) {
  vec3 grey = mix(sky, vec3(luminance(sky)), 0.7 * (1.0 - u_clouds.z));
  vec3 shade = grey * mix(1.5, 0.5 - 0.15 * u_clouds.w, smoothstep(0.05, 0.62, thickness));
  if (u_cloudLight == vec3(0.0)) return shade;
  vec3 from = u_sunDirection.y > -0.12 ? u_sunDirection : u_beamDirection;
  vec2 toward = normalize(vec2(from.x, -from.z - 1.5 * from.y) + 1e-4);
  float facing = smoothstep(-0.1, 0.12, broadCloud(at) - broadCloud(at + 0.16 * toward));
  float behind = 1.0 / (1.0 + 14.0 * (1.0 - dot(sight, from)));
  float thin = 1.0 - smoothstep(0.0, 0.24, thickness);
  float frontLit = 0.6 - 0.4 * dot(sight, from);
  return 0.7 * shade + u_cloudLight * (frontLit * (0.26 + 0.75 * facing * (0.45 + 0.55 * thin)) + thin * thin * (0.12 + 0.9 * behind));
}

// Lightning lights the cloud from within, brightest round it and where the cloud is thin.
vec3 flashInCloud(vec3 sight) {
  float near = 1.0 / (1.0 + 22.0 * (1.0 - dot(sight, u_flash.xyz)));
  vec2 at = onClouds(sight);
  float thin = 1.0 - smoothstep(0.2, 0.62, cloudThickness(at) + 0.5 * (broadCloud(at + vec2(0.0, 0.2)) - broadCloud(at)));
  return vec3(0.9, 0.92, 1.5) * u_flash.w * near * mix(0.5, 0.1 + 2.6 * thin * thin, smoothstep(0.0, 0.12, sight.y));
}

// The light of air, cloud and far rain, and in alpha the share of the heavens that shows through them.
vec4 skyLayers(vec3 sight, vec2 frame) {
  vec3 sky = clearSky(sight);
  vec4 color = vec4(sky, 1.0);
  if (u_clouds.z > 0.0) {
    vec2 at = onClouds(sight);
    float thickness = cloudThickness(at);
    float clearness = smoothstep(0.0, 0.12, sight.y) * passedBy((u_air.x + u_air.z) * 12.0 / (max(sight.y, 0.0) + 0.02));
    float opacity = cloudOpacity(thickness, sight);
    if (opacity > 0.0) color = mix(color, vec4(mix(sky, cloudColor(sight, sky, at, thickness), clearness), 0.0), opacity);
  }
  if (u_flash.w > 0.0) color.rgb += flashInCloud(sight);
  float landsAt = veilLandsAt(frame);
  color = mix(color, vec4(vec3(0.42 * luminance(u_horizon)), 0.0), 0.85 * overcastAt(landsAt) * smoothstep(0.0, 0.3, sight.y));
  float rain = u_veil.w * levelAt(landsAt).rainShare;
  if (rain == 0.0) return color;
  color.rgb *= 1.0 + 0.15 * rain * (veilAt(frame / u_eyeZ) - 1.0);
  // Far rain hangs before a clear sky as a grey curtain.
  color = mix(color, vec4(vec3(0.55 * luminance(u_horizon)), 0.0), 0.5 * rain * (1.0 - u_clouds.z * u_clouds.z));
  if (HAS_BEAM) color.rgb += rainbowAt(sight) * u_beamLight * (RAINBOW_GAIN * sqrt(rain * (1.0 - u_clouds.z)));
  return color;
}

vec3 shownSky(vec3 sight, vec4 layers) {
  vec3 color = layers.rgb;
  if (layers.a > 0.0 && sight.y >= 0.0) {
    // Even thin cloud spreads the sun's disc, and so takes its glare.
    float opacity = 1.0 - layers.a;
    color += layers.a * min(heavensAt(sight), opacity > 0.002 ? 4.0 / max(opacity * opacity, 0.02) : BRIGHTEST);
  }
  if (!IS_PAINTED) return color;
  // The painted look has no eye that adapts and no tone curve, so its sky brings both along.
  vec3 light = color * mix(1.0, 2.3, u_daylight) * HEADROOM;
  return max((rollOff(light) + 0.1 * max(light - 8.0, 0.0)) / HEADROOM, 0.6 * u_leastSky);
}

#ifdef MIRROR
// A pane looks out over the ground, which is plain there.
vec3 groundInPane(vec2 frame) {
  vec3 world = reflected(worldFromFrame(frame, zOnPlane(frame, vec3(0.0))), 0.0);
  Lit lit = litFromCell(sampleVolume(world), vec3(0.0, 1.0, 0.0), 0.0);
  return throughAir(u_groundColor.rgb * (lit.light + u_openLight), world, vec3(world.xy, u_reflection.x));
}

void main() {
  vec2 frame = u_mirrorRect.xy + v_uv * u_mirrorRect.zw;
  vec3 sight = sightOfFrame(frame);
  sight = isInPane() ? sight * vec3(1.0, 1.0, -1.0) : normalize(vec3(sight.x, abs(sight.y) / u_reflection.y, sight.z));
  vec3 start = worldFromFrame(frame, isInPane() ? u_reflection.x : zOnPlane(frame, vec3(u_reflection.x, 0.0, 0.0)));
  vec3 color = sight.y < 0.0 ? groundInPane(frame) : throughBanks(shownSky(sight, skyLayers(sight, frame)), start + sight * SKY_DISTANCE, start);
  o_color = vec4(min(color, BRIGHTEST), 1.0);
  o_height = vec4(packedHeight(max(u_projection.w - frame.y, 0.0) * 4.0), 1.0, 0.0, 1.0);
}
#elif defined(COARSE)
void main() {
  vec2 frame = frameFromClip(v_uv * 2.0 - 1.0);
  o_color = min(skyLayers(sightOfFrame(frame), frame), BRIGHTEST);
}
#else
void main() {
  vec2 frame = frameFromClip(v_uv * 2.0 - 1.0);
  vec3 sight = sightOfFrame(frame);
  vec3 eye = worldFromFrame(frame, u_airZ);
  vec3 far = u_projection.x > 0.0 ? eye + sight * SKY_DISTANCE : worldFromFrame(frame, u_projection.y > 0.0 ? -u_projection.w / u_projection.y : BACKGROUND_Z);
  Lit lit;
  litFromBuffer(vec4(SURFACE_SKY), lit);
  vec3 color = shownSky(sight, textureLod(u_coarseSky, v_uv, 0.0));
  o_color = vec4(min(throughBanks(color, far, eye) + lit.glow, BRIGHTEST), 1.0);
}
#endif
#endif
