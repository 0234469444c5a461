// Working in someone else's context: whatever state they left must not reach our picture, nor ours theirs.
import { ProvokingVertex } from './provoking-vertex'

type Gl = WebGL2RenderingContext
type Restore = () => void

/** WebGL2 promises this many. regl hands them out from 0, and no pass needs more. */
export const TEXTURE_UNITS = 32

/** The browser answers for the first three at once. Asking for the others, the layout of rows, waits for the GPU. */
const QUICK_UNPACKING = 3

function unpackDefaults(gl: Gl): [name: number, value: number][] {
  return [
    [gl.UNPACK_FLIP_Y_WEBGL, 0],
    [gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, 0],
    [gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.BROWSER_DEFAULT_WEBGL],
    [gl.UNPACK_ALIGNMENT, 4],
    [gl.UNPACK_ROW_LENGTH, 0],
    [gl.UNPACK_SKIP_ROWS, 0],
    [gl.UNPACK_SKIP_PIXELS, 0],
  ]
}

function saveSwitches(gl: Gl): Restore {
  const { BLEND, CULL_FACE, DEPTH_TEST, DITHER, POLYGON_OFFSET_FILL, RASTERIZER_DISCARD, SCISSOR_TEST } = gl
  const more = [gl.STENCIL_TEST, gl.SAMPLE_ALPHA_TO_COVERAGE, gl.SAMPLE_COVERAGE]
  const names = [BLEND, CULL_FACE, DEPTH_TEST, DITHER, POLYGON_OFFSET_FILL, RASTERIZER_DISCARD, SCISSOR_TEST, ...more]
  const wereOn = names.map((name) => gl.isEnabled(name))
  return () => names.forEach((name, i) => (wereOn[i] ? gl.enable(name) : gl.disable(name)))
}

function saveTextureUnits(gl: Gl): Restore {
  const active = gl.getParameter(gl.ACTIVE_TEXTURE)
  const units = Array.from({ length: TEXTURE_UNITS }, (_, unit) => {
    gl.activeTexture(gl.TEXTURE0 + unit)
    return [gl.TEXTURE_BINDING_2D, gl.TEXTURE_BINDING_CUBE_MAP, gl.SAMPLER_BINDING].map((name) => gl.getParameter(name))
  })
  return () => {
    units.forEach(([flat, cube, sampler], unit) => {
      gl.activeTexture(gl.TEXTURE0 + unit)
      gl.bindTexture(gl.TEXTURE_2D, flat)
      gl.bindTexture(gl.TEXTURE_CUBE_MAP, cube)
      gl.bindSampler(unit, sampler)
    })
    gl.activeTexture(active)
  }
}

/** Each entry reads some parameters now, and later hands their values to a call after its leading arguments. */
function saveParameters(gl: Gl): Restore {
  const calls: [call: (...args: never[]) => void, leading: number[], parameters: number[]][] = [
    [gl.useProgram, [], [gl.CURRENT_PROGRAM]],
    [gl.bindVertexArray, [], [gl.VERTEX_ARRAY_BINDING]],
    [gl.bindBuffer, [gl.ARRAY_BUFFER], [gl.ARRAY_BUFFER_BINDING]],
    [gl.bindBuffer, [gl.PIXEL_UNPACK_BUFFER], [gl.PIXEL_UNPACK_BUFFER_BINDING]],
    [gl.bindBuffer, [gl.PIXEL_PACK_BUFFER], [gl.PIXEL_PACK_BUFFER_BINDING]],
    [gl.bindFramebuffer, [gl.DRAW_FRAMEBUFFER], [gl.DRAW_FRAMEBUFFER_BINDING]],
    [gl.bindFramebuffer, [gl.READ_FRAMEBUFFER], [gl.READ_FRAMEBUFFER_BINDING]],
    [gl.bindRenderbuffer, [gl.RENDERBUFFER], [gl.RENDERBUFFER_BINDING]],
    [gl.viewport, [], [gl.VIEWPORT]],
    [gl.scissor, [], [gl.SCISSOR_BOX]],
    [gl.blendFuncSeparate, [], [gl.BLEND_SRC_RGB, gl.BLEND_DST_RGB, gl.BLEND_SRC_ALPHA, gl.BLEND_DST_ALPHA]],
    [gl.blendEquationSeparate, [], [gl.BLEND_EQUATION_RGB, gl.BLEND_EQUATION_ALPHA]],
    [gl.colorMask, [], [gl.COLOR_WRITEMASK]],
    [gl.clearColor, [], [gl.COLOR_CLEAR_VALUE]],
    [gl.clearDepth, [], [gl.DEPTH_CLEAR_VALUE]],
    [gl.depthFunc, [], [gl.DEPTH_FUNC]],
    [gl.depthMask, [], [gl.DEPTH_WRITEMASK]],
    [gl.depthRange, [], [gl.DEPTH_RANGE]],
  ]
  const read = (name: number): unknown => {
    const value = gl.getParameter(name)
    return ArrayBuffer.isView(value) ? Array.from(value as Float32Array) : value
  }
  const saved = calls.map(([, leading, parameters]) => [...leading, ...parameters.flatMap(read)])
  return () => calls.forEach(([call], i) => Reflect.apply(call, gl, saved[i]))
}

export class Guest {
  private readonly unpacking: [name: number, value: number][]
  private readonly hostUnpacking: number[] = []
  private restores: Restore[] | undefined
  private vertexArray: WebGLVertexArrayObject | undefined
  private provoking: ProvokingVertex | undefined

  /**
   * Reading the whole state back waits for the GPU, so a host that resets its own state does without.
   * One that `setsRowLayout` before each upload that depends on it gets back the layout that it had at first.
   */
  constructor(
    private readonly gl: Gl,
    private readonly restoresAll: boolean,
    private readonly setsRowLayout: boolean,
  ) {
    this.unpacking = unpackDefaults(gl)
  }

  /** Sets the state that regl knows nothing of. */
  enter(): void {
    const { gl, unpacking } = this
    if (gl.isContextLost()) return void (this.vertexArray = this.provoking = undefined)
    if (this.restoresAll) this.restores = [saveSwitches(gl), saveTextureUnits(gl), saveParameters(gl)]
    const unknown = this.setsRowLayout && this.hostUnpacking.length > 0 ? QUICK_UNPACKING : unpacking.length
    for (let i = 0; i < unpacking.length; i++) {
      if (i < unknown) this.hostUnpacking[i] = Number(gl.getParameter(unpacking[i][0]))
      gl.pixelStorei(unpacking[i][0], unpacking[i][1])
    }
    for (let unit = 0; unit < TEXTURE_UNITS; unit++) gl.bindSampler(unit, null)
    gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, null)
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null)
    gl.disable(gl.RASTERIZER_DISCARD)
    this.useFirstVertex()
    // An empty one of our own, so that the host's attributes are neither read nor changed.
    gl.bindVertexArray((this.vertexArray ??= gl.createVertexArray()))
  }

  leave(): void {
    const { gl, unpacking } = this
    if (gl.isContextLost()) return
    gl.bindVertexArray(null)
    this.provoking?.restore()
    for (let i = 0; i < unpacking.length; i++) gl.pixelStorei(unpacking[i][0], this.hostUnpacking[i])
    if (this.restores) for (const restore of this.restores) restore()
    else this.unbindTextures()
  }

  /** No host's reset covers this setting. One that does without the slow reading gets back what it had at first. */
  private useFirstVertex(): void {
    const isKnown = this.provoking && !this.restoresAll
    this.provoking ??= new ProvokingVertex(this.gl)
    if (!isKnown) this.provoking.save()
    this.provoking.useFirst()
  }

  /** A host may take its units to be empty after a reset, and could not draw into a texture that is still on one. */
  private unbindTextures(): void {
    const { gl } = this
    for (let unit = TEXTURE_UNITS - 1; unit >= 0; unit--) {
      gl.activeTexture(gl.TEXTURE0 + unit)
      gl.bindTexture(gl.TEXTURE_2D, null)
    }
  }

  destroy(): void {
    if (this.vertexArray) this.gl.deleteVertexArray(this.vertexArray)
    this.vertexArray = this.provoking = undefined
  }
}
