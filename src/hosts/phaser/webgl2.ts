import type Phaser from 'phaser'
import { fail } from '../../errors'
import { wrapMethod } from '../wrap'

type Gl = WebGL2RenderingContext

const PHASER_WEBGL = 2

/** WebGL2 has these extensions built into GLSL 3.00, and offers them to GLSL 1.00 no longer. */
const ABSORBED = /^[ \t]*#extension\s+GL_(OES_standard_derivatives|EXT_shader_texture_lod|EXT_frag_depth)\b.*/gm

/** Names that a shader in GLSL 1.00 is free to use, and that 3.00 has taken. */
const TAKEN = new RegExp(
  String.raw`\b(sample|smooth|centroid|layout|uint|filter|common|partition|active|patch|resource|coherent|restrict|readonly|` +
    String.raw`writeonly|subroutine|texture|textureLod|textureGrad|textureSize|texelFetch|round|roundEven|trunc|modf|inverse|` +
    String.raw`transpose|determinant|outerProduct|isnan|isinf|a?(?:sinh|cosh|tanh))\b`,
  'g',
)

const RENAMED: Record<string, string> = {
  texture2D: 'texture',
  textureCube: 'texture',
  texture2DProj: 'textureProj',
  texture2DLod: 'textureLod',
  texture2DLodEXT: 'textureLod',
  texture2DGradEXT: 'textureGrad',
  gl_FragDepthEXT: 'gl_FragDepth',
  gl_FragColor: 'lifted_color',
  GL_OES_standard_derivatives: 'GL_ES',
  attribute: 'in',
}

const isLifted = (source: string): boolean => /^\s*#version 300 es/.test(source)

/** From GLSL 1.00 to 3.00. A uniform keeps its name, by which the game knows it. */
function lift(source: string, isFragment: boolean): string {
  const uniforms = Array.from(source.matchAll(/\buniform\b[^;]*?(\w+)\s*(?:\[[^;]*)?;/g), (match) => match[1])
  const body = source
    .replace(/^\s*#version 100.*/, '')
    .replace(ABSORBED, '')
    .replace(TAKEN, (name) => (uniforms.includes(name) ? name : `lifted_${name}`))
    .replace(/\bvarying\b/g, isFragment ? 'in' : 'out')
    .replace(/\w+/g, (name) => (Object.hasOwn(RENAMED, name) ? RENAMED[name] : name))
  return `#version 300 es\n${isFragment ? 'out mediump vec4 lifted_color;\n' : ''}${body}`
}

/** Both stages of a program must be of one version, so the vertex stage follows when they are linked. */
function liftShaders(gl: Gl): void {
  const lifted = new WeakSet<WebGLShader>()
  wrapMethod(gl, 'shaderSource', (inner) => (shader, source) => {
    if (isLifted(source) || source.search(ABSORBED) < 0) return inner(shader, source)
    lifted.add(shader)
    inner(shader, lift(source, gl.getShaderParameter(shader, gl.SHADER_TYPE) === gl.FRAGMENT_SHADER))
  })
  wrapMethod(gl, 'linkProgram', (inner) => (program) => {
    const shaders = gl.getAttachedShaders(program) ?? []
    for (const shader of shaders.some((each) => lifted.has(each)) ? shaders : []) {
      const source = gl.getShaderSource(shader) ?? ''
      if (isLifted(source)) continue
      gl.shaderSource(shader, lift(source, gl.getShaderParameter(shader, gl.SHADER_TYPE) === gl.FRAGMENT_SHADER))
      gl.compileShader(shader)
    }
    inner(program)
  })
}

/** Spread this into the game's config. Left to itself, Phaser makes a WebGL1 context. */
export function webgl2(
  attributes: WebGLContextAttributes = {},
): Pick<Phaser.Types.Core.GameConfig, 'type' | 'canvas' | 'context'> {
  const canvas = document.createElement('canvas')
  const context = canvas.getContext('webgl2', { alpha: false, antialias: false, stencil: true, ...attributes })
  if (!context) fail('no-webgl2', '', 'wetlight needs WebGL2, and this browser lacks it or has it switched off.')
  liftShaders(context)
  // Phaser's types know only a 2D context here.
  return { type: PHASER_WEBGL, canvas, context: context as unknown as CanvasRenderingContext2D }
}
