// A game's pass, and the shader that is built round its text.

export const PASS_PLACES = ['compose', 'rain', 'lens'] as const

/** A number is a `float`, a boolean a `bool`, and two to four numbers a vector. */
export type UniformValue = number | boolean | ArrayLike<number>

export interface GamePass {
  /** For errors, and for `stats.gpuMs['game.<name>']`. */
  name: string
  /** The lit world before any fire, smoke or rain; the same with them; or the finished picture, from 0 to 1. */
  after: (typeof PASS_PLACES)[number]
  /** Each is declared in the shader under its name. A function is called in every draw. */
  uniforms?: Record<string, UniformValue | (() => UniformValue)>
  /** Of any length, four numbers to an item. For `sparks`, the shader has `vec4 sparks(int i)` and `int sparksCount`. */
  lists?: Record<string, () => ArrayLike<number>>
  /** GLSL ES 3.00 that defines `vec4 shade(vec4 color, vec2 uv)`, in linear, premultiplied colour. */
  fragment: string
}

/** A pass that has been checked. */
export interface CheckedPass extends Required<GamePass> {
  /** The GLSL type of each uniform. */
  types: Record<string, string>
}

/** Apart from wetlight's own names, so that a later pass of ours displaces none of a game's. */
export function timedAs({ name }: CheckedPass): string {
  return `game.${name}`
}

// It stands on none of wetlight's shaders or macros, so that a game's names can clash only with those that begin with wl_.
const HEAD = `
varying vec2 wl_uv;
#ifdef VERTEX
void main() {
  int vertex = gl_VertexID;
  wl_uv = vec2((0x1a >> vertex) & 1, (0x34 >> vertex) & 1);
  gl_Position = vec4(wl_uv * 2.0 - 1.0, 0.0, 1.0);
}
#else
uniform sampler2D wl_picture;
uniform sampler2D wl_light;
uniform sampler2D wl_wetness;
uniform sampler2D wl_place;
uniform vec4 wl_window;
uniform vec4 wl_pictureWindow;
uniform vec4 wl_frame;
uniform vec4 wl_projection;
uniform vec2 wl_origin;
uniform vec3 wl_scales;
out vec4 wl_color;
vec2 wl_at(vec2 uv) { return wl_window.xy + uv * wl_window.zw; }
vec4 pictureAt(vec2 uv) {
  vec4 color = textureLod(wl_picture, wl_pictureWindow.xy + uv * wl_pictureWindow.zw, 0.0);
  return vec4(color.rgb * wl_scales.x, max(color.a, wl_scales.z));
}
vec3 lightAt(vec2 uv) { return textureLod(wl_light, wl_at(uv), 0.0).rgb * wl_scales.y; }
float wetnessAt(vec2 uv) { return textureLod(wl_wetness, wl_at(uv), 0.0).r; }
vec3 worldAt(vec2 uv) {
  ivec2 size = textureSize(wl_place, 0);
  float z = texelFetch(wl_place, clamp(ivec2(wl_at(uv) * vec2(size)), ivec2(0), size - 1), 0).r;
  vec2 frame = (2.0 * wl_at(uv) - 1.0) * wl_frame.xy + vec2(0.0, wl_frame.z);
  return vec3(frame * (1.0 - z * wl_projection.x) + vec2(0.0, z * wl_projection.y) + wl_origin, z);
}
vec2 uvOf(vec3 world) {
  vec2 frame = (world.xy - wl_origin - vec2(0.0, world.z * wl_projection.y)) / (1.0 - world.z * wl_projection.x);
  return (0.5 + 0.5 * (frame - vec2(0.0, wl_frame.z)) / wl_frame.xy - wl_window.xy) / wl_window.zw;
}
vec4 shade(vec4 color, vec2 uv);
void main() {
  vec2 wl_shown = (wl_uv - wl_pictureWindow.xy) / wl_pictureWindow.zw;
  wl_color = shade(pictureAt(wl_shown), wl_shown) / vec4(vec3(wl_scales.x), 1.0);
}
`

function listReader(name: string, width: number): string {
  return [
    `uniform sampler2D wl_list_${name};`,
    `uniform int ${name}Count;`,
    `vec4 ${name}(int wl_i) { return texelFetch(wl_list_${name}, ivec2(wl_i % ${width}, wl_i / ${width}), 0); }`,
  ].join('\n')
}

/** `#line` makes the driver count the game's own lines, as those of source string 1. */
export function sourceOf({ types, lists, fragment }: CheckedPass, listWidth: number): string {
  const uniforms = Object.entries(types).map(([name, type]) => `uniform ${type} ${name};`)
  const readers = Object.keys(lists).map((name) => listReader(name, listWidth))
  return [HEAD, ...uniforms, ...readers, '#line 1 1', fragment, '#endif'].join('\n')
}

/** With its lines kept. */
export function withoutComments(code: string): string {
  return code.replace(/\/\/.*|\/\*[^]*?\*\//g, (comment) => comment.replace(/.+/g, ' '))
}
