// Emitters' particles: glows, ribbons and lit smoke, all in one draw. The variant MIRROR draws them into a floor's mirror.
#include "lib/lit.glsl"
#include "lib/particle.glsl"
#include "lib/picture.glsl"
#include "lib/reflection.glsl"
#include "lib/solid.glsl"

uniform sampler2D u_chunks;
uniform sampler2D u_image;
uniform vec3 u_imageForm;

varying vec3 v_world;
varying vec4 v_corner;  // from -1 to 1 in its own frame, and the same upright
varying vec4 v_glow;    // what it adds whatever the light, and its opacity
varying vec4 v_toward;  // the mean way to the lights, and how far it hides what is behind it
varying vec3 v_direct;  // what smoke sends on of the lamps and the beam
varying vec3 v_ambient;

const float RIBBON = 1.0;
const float SMOKE = 2.0;

#ifdef VERTEX
vec2 headingOf(vec3 from, vec3 to) {
  return (frameFromWorld(to) - frameFromWorld(from)) * spreadAt(to.z);
}

void light(vec3 albedo, vec3 end) {
  Cell cell = sampleVolume(v_world);
  vec3 beam = u_beamLight * cell.beam;
  vec3 veil = throughAir(vec3(0.0), v_world, end);
  vec3 seen = albedo * (throughAir(vec3(1.0), v_world, end) - veil);
  v_toward.xyz = litFromCell(cell, vec3(0.0), 1.0).direction;
  v_direct = seen * min(cell.lamps + beam, BRIGHTEST);
  v_ambient = seen * lightHere(0.7 * u_diffuse + 0.3 * u_horizon);
  v_glow.rgb += veil;
}

void main() {
  vec2 chunk = texel(u_chunks, quadIndex() / int(CHUNK_QUADS)).xy;  // its run's texel, and its first slot in that
  loadRunRecord(u_emitters, int(chunk.x), 0);
  loadLayerRecord(u_emitters, int(run_layer), 0);
  float part = float(quadIndex() % int(CHUNK_QUADS));
  bool isRibbon = layer_style == RIBBON;
  Particle particle = loadParticle(chunk.y + (isRibbon ? 0.0 : part));
  gl_Position = NOWHERE;
  if (particle.age < 0.0 || particle.age >= particle.life) return;

  float lived = particle.age / particle.life;
  loadLayerRest(u_emitters, int(run_layer), 0);
  vec2 corner = quadCorner() * 2.0 - 1.0;
  float behind = isRibbon ? (part + quadCorner().y) / CHUNK_QUADS : 0.0;
  float trail = min(max(layer_stretch, isRibbon ? 0.02 : 0.0), particle.age);
  float age = particle.age - behind * trail;
  vec3 middle = placeAt(particle, age);
  float lately = isRibbon ? trail / CHUNK_QUADS : min(0.02, age);
  vec2 heading = headingOf(placeAt(particle, max(age - lately, 0.0)), isRibbon ? placeAt(particle, age + lately) : middle);

  // Smoke spreads fast at first. What would be under 1.5 pixels is widened and dimmed.
  float grown = layer_style == SMOKE ? lived * (2.0 - lived) : lived;
  float size = mix(layer_size, layer_endSize, grown) * particle.scale * particle.look.x;
  float pixel = u_frame.w * spreadAt(middle.z);
#ifdef MIRROR
  pixel *= 2.0;
#endif
  // Its made-up shape has thinned to a half at about its size, so its quad is larger.
  float margin = layer_frames.x > 0.0 ? 1.0 : 1.5;
  float across = max(size, 1.5 * pixel);
  float along = across + (isRibbon ? 0.0 : length(heading) * trail / max(lately, 1e-5));
  float turn = layer_style == SMOKE ? 2.0 * PI * particle.chance.w + (particle.chance.z - 0.5) * 2.0 * lived : 0.0;
  vec2 up = (isRibbon || layer_stretch > 0.0) && length(heading) > 1e-7 ? normalize(heading) : vec2(-sin(turn), cos(turn));
  if (isRibbon) corner.y = 0.0;
  v_corner = vec4(corner, corner.x * vec2(up.y, -up.x) + corner.y * up);
  v_world = middle + vec3(0.5 * margin * (corner.x * across * vec2(up.y, -up.x) + corner.y * along * up), 0.0);
  if (isRibbon && layer_frames.x > 0.0) v_corner.y = 1.0 - 2.0 * behind;

  float fade = smoothstep(0.0, layer_fadeIn + 1e-6, lived + 1e-6) * smoothstep(0.0, layer_fadeOut + 1e-6, 1.0 - lived);
  float dimmed = isRibbon ? size / across * (1.0 - behind * behind) : size * (size + along - across) / (across * along);
  float base = baseFor(run_groundY);
#ifdef MIRROR
  vec3 end = onMirror(v_world, base);
  gl_Position = vec4(clipInMirror(frameFromWorld(reflected(v_world, base))).xy, depthAt(middle.z + 0.01), 1.0);
#else
  vec3 end = eyeFrom(v_world, towardEye(frameFromWorld(v_world)));
  gl_Position = clipFromWorld(v_world);
  gl_Position.z = min(depthAt(middle.z + 0.25 * size * HAS_FLOATS), 0.9999) - DEPTH_NUDGE;
#endif
  if (spreadAt(placeAt(particle, particle.age).z + size) < 2.0 * NEAREST_SPREAD) gl_Position = NOWHERE;
  vec4 color = colorAt(lived);
  float seen = transmittance(v_world, end);
  v_glow = vec4(color.rgb * color.a * seen, layer_opacity * particle.look.y * fade * dimmed);
  puff_seed = floor(particle.chance.x * 200.0);
  puff_lived = lived;
  puff_size = size;
  puff_mirrorY = base;
  v_toward = vec4(0.0, 0.0, 0.0, layer_style == SMOKE ? 1.0 : layer_soot * seen);
  v_direct = v_ambient = vec3(0.0);
  if (layer_style == SMOKE) light(color.rgb, end);
}
#else
#include "lib/outputs.glsl"

vec4 frameOfImage(float frame, vec2 uv, float level) {
  vec2 cell = vec2(mod(frame, layer_frames.x), floor((frame + 0.5) / layer_frames.x));
  return samplePicture(u_image, u_imageForm, (cell + uv) / layer_frames, level);
}

// A flipbook fades from each frame into the next.
vec4 imageTexel(vec2 uv, vec2 alongX, vec2 alongY) {
  float level = levelAcross(vec2(textureSize(u_image, 0)) / layer_frames, alongX, alongY);
  float last = layer_frames.x * layer_frames.y - 1.0;
  float frame = puff_lived * last;
  vec4 image = mix(frameOfImage(floor(frame), uv, level), frameOfImage(min(floor(frame) + 1.0, last), uv, level), fract(frame));
  return vec4(colorFromTexel(image, u_imageForm), image.a);
}

// Its density, and two slopes to shade its billows by. The noise churns as it ages.
vec3 madeUpShape() {
  float inside = 1.0 - dot(v_corner.xy, v_corner.xy);
  if (layer_ragged == 0.0 || inside <= 0.0) return vec3(smoothstep(0.0, 1.0, inside) * inside / (1.0 + 5.0 * (1.0 - inside)), 0.0, 0.0);
  vec2 at = v_corner.xy * (layer_style == SMOKE ? vec2(1.6) : vec2(1.9, 1.3)) + puff_seed + vec2(0.0, -1.5 * puff_lived);
  vec4 broad = valueNoise(at);
  vec4 fine = valueNoise(2.3 * at + 1.5 * broad.zw + puff_lived);
  vec4 noise = 0.55 * broad + 0.3 * fine + 0.15 * valueNoise(5.1 * at + fine.zw);
  float torn = inside * (1.0 + layer_ragged * 1.5 * (noise.r - 0.55)) - layer_ragged * (0.5 + 0.4 * puff_lived) * (1.0 - noise.r);
  return vec3(smoothstep(0.0, layer_style == SMOKE ? 0.9 : 0.55, torn), (noise.gb - 0.5) * layer_ragged);
}

void main() {
  vec2 uv = vec2(0.5, -0.5) * v_corner.xy + 0.5;
  vec2 alongX = dFdx(uv);
  vec2 alongY = dFdy(uv);
  vec4 image = layer_frames.x > 0.0 ? imageTexel(uv, alongX, alongY) : vec4(1.0);
  vec3 shape = layer_frames.x > 0.0 ? vec3(image.a, 0.0, 0.0) : madeUpShape();
  float amount = shape.x * v_glow.a;
  if (amount <= 0.0) discard;
  // It is half its size deep, and thins where that is inside something. A thing at its own depth leaves most of it.
  float depth = 0.25 * puff_size + 1e-3;
#ifdef MIRROR
  amount *= smoothstep(0.0, depth, v_world.y - puff_mirrorY);
  o_height = vec4(packedHeight(max(v_world.y - puff_mirrorY, 0.0)), 0.0, 0.0, 1.0) * amount * v_toward.w;
#else
  amount *= smoothstep(-depth, 0.5 * depth, v_world.z - solidZAt(ivec2(gl_FragCoord.xy), frameFromWorld(v_world)));
#endif
  // Smoke scatters light on through itself, so even its far side takes some, and its thin edge most.
  vec3 normal = normalize(vec3(0.8 * v_corner.zw + 2.2 * shape.yz, 0.6));
  float through = 0.25 + 0.5 * max(-v_toward.z, 0.0) * (1.0 - shape.x);
  vec3 lit = v_direct * (through + 0.5 * facing(dot(normal, v_toward.xyz), 0.4)) + v_ambient * (0.75 + 0.3 * normal.y);
  o_color = vec4(min(image.rgb * (lit + v_glow.rgb), BRIGHTEST), v_toward.w) * amount;
}
#endif
