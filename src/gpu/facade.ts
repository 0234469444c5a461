// regl speaks WebGL1. This stand-in for a WebGL2 context offers it the extensions that WebGL2 absorbed and
// translates its texture formats. The real context is left as it is, so a host engine can share it.
import { TEXTURE_UNITS } from './guest'
import type { Memory } from './memory'
import { cachedUniformCalls } from './uniform-cache'

const HALF_FLOAT_OES = 0x8d61

/** What the facade must know of objects that are not regl's. */
export interface Loans {
  /** Stands in for the canvas. */
  framebuffer: WebGLFramebuffer | null
  /** Never deleted. */
  readonly textures: WeakSet<WebGLTexture>
  /** What regl gets when it next asks for a new program. */
  program: WebGLProgram | null
  /** While regl starts: what deletes each object that it makes to try the GPU. It leaves them behind if a trial fails. */
  trials: (() => void)[] | undefined
}

/** regl sets these whenever it refreshes. No pass depends on them, so they stay as a host has them. */
const UNUSED_STATE = [
  'blendColor',
  'cullFace',
  'frontFace',
  'lineWidth',
  'polygonOffset',
  'sampleCoverage',
  'stencilMask',
  'stencilFunc',
  'stencilOpSeparate',
  'disableVertexAttribArray',
  'vertexAttrib4f',
]

/** regl would wait for each program as it builds it, so it is lent finished ones. */
const PROGRAM_BUILDING = [
  'createShader',
  'shaderSource',
  'compileShader',
  'attachShader',
  'linkProgram',
  'deleteShader',
  'deleteProgram',
]

function absorbedExtensions(gl: WebGL2RenderingContext): Record<string, object> {
  return {
    oes_texture_float: {},
    oes_texture_half_float: {},
    ext_blend_minmax: {},
    webgl_draw_buffers: {
      // regl asks for the back buffer whenever it leaves its own framebuffers, and a host's keeps its own setting.
      drawBuffersWEBGL: (buffers: number[]): void => (buffers[0] === gl.BACK ? undefined : gl.drawBuffers(buffers)),
    },
  }
}

/** WebGL2's internal format, format and type for what regl asks for. */
function translated(gl: WebGL2RenderingContext, format: unknown, type: unknown, hasFloats: boolean): unknown[] {
  const isHalf = type === HALF_FLOAT_OES
  if (isHalf && !hasFloats) return [gl.SRGB8_ALPHA8, gl.RGBA, gl.UNSIGNED_BYTE]
  if (isHalf && format === gl.LUMINANCE) return [gl.R16F, gl.RED, gl.HALF_FLOAT]
  if (isHalf && format === gl.LUMINANCE_ALPHA) return [gl.RG16F, gl.RG, gl.HALF_FLOAT]
  if (isHalf) return [gl.RGBA16F, format, gl.HALF_FLOAT]
  if (format === gl.LUMINANCE) return [gl.R8, gl.RED, type]
  return [type === gl.FLOAT ? gl.RGBA32F : format, format, type]
}

export function createFacade(
  gl: WebGL2RenderingContext,
  loans: Loans,
  memory: Memory,
  hasFloats: boolean,
): { facade: WebGLRenderingContext; extensions: string[] } {
  const absorbed = absorbedExtensions(gl)
  const members: Record<string, unknown> = {}
  for (const key in gl) {
    const member = gl[key as keyof WebGL2RenderingContext]
    members[key] = typeof member === 'function' ? member.bind(gl) : member
  }
  for (const name of [...UNUSED_STATE, ...PROGRAM_BUILDING]) members[name] = (): void => {}

  const facade = {
    ...members,
    ...cachedUniformCalls(gl),
    get drawingBufferWidth(): number {
      return gl.drawingBufferWidth
    },
    get drawingBufferHeight(): number {
      return gl.drawingBufferHeight
    },
    getExtension: (name: string): unknown => absorbed[name] ?? gl.getExtension(name),
    getParameter: (name: number): unknown =>
      name === gl.MAX_COMBINED_TEXTURE_IMAGE_UNITS ? TEXTURE_UNITS : gl.getParameter(name),
    bindFramebuffer: (target: number, own: WebGLFramebuffer | null): void =>
      gl.bindFramebuffer(target, own ?? loans.framebuffer),
    deleteTexture(texture: WebGLTexture): void {
      memory.remove(texture)
      if (!loans.textures.has(texture)) gl.deleteTexture(texture)
    },
    createTexture(): WebGLTexture {
      const texture = gl.createTexture()
      loans.trials?.push(() => facade.deleteTexture(texture))
      return texture
    },
    createFramebuffer(): WebGLFramebuffer {
      const framebuffer = gl.createFramebuffer()
      loans.trials?.push(() => gl.deleteFramebuffer(framebuffer))
      return framebuffer
    },
    createProgram: (): WebGLProgram | null => loans.program,
    generateMipmap(target: number): void {
      gl.generateMipmap(target)
      memory.addMipmaps()
    },
    texImage2D(...args: unknown[]): void {
      // The shorter form takes an image, which is always bytes.
      if (args.length > 6) [args[2], args[6], args[7]] = translated(gl, args[6], args[7], hasFloats)
      Reflect.apply(gl.texImage2D, gl, args)
      memory.addTexture(args)
    },
    renderbufferStorage(target: number, format: number, width: number, height: number): void {
      gl.renderbufferStorage(target, format === gl.DEPTH_COMPONENT16 ? gl.DEPTH_COMPONENT24 : format, width, height)
      memory.addRenderbuffer(width, height)
    },
    // regl would look for a buffer to feed gl_VertexID.
    getActiveAttrib(program: WebGLProgram, index: number): WebGLActiveInfo | null {
      const attribute = gl.getActiveAttrib(program, index)
      return attribute?.name.startsWith('gl_') ? null : attribute
    },
  }
  // An object this large is a slow dictionary to V8, except when it serves as a prototype.
  return { facade: Object.create(facade), extensions: Object.keys(absorbed) }
}
