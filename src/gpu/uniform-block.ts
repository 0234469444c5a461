import type { Device } from './device'

/**
 * Each block's binding point, by its name in the shaders. WebGL2 promises 24, and hosts hand them out from 0 and do not
 * expect them to change, so these are the last.
 */
export const BLOCK_BINDINGS = { LIGHT_BATCH: 22, FRAME: 23 }

/** Floats that shaders read as a uniform block. That is many times faster than a texture when all pixels read the same. */
export class UniformBlock {
  private readonly buffer: WebGLBuffer
  private bytes = 0

  constructor(
    private readonly device: Pick<Device, 'gl' | 'cleanUps'>,
    private readonly name: keyof typeof BLOCK_BINDINGS,
  ) {
    this.buffer = device.gl.createBuffer()
    device.cleanUps.push(() => device.gl.deleteBuffer(this.buffer))
  }

  /** Sends the first `floats` of some data, and shows them to the shaders from their start. */
  upload(data: Float32Array, floats: number): void {
    const { gl } = this.device
    gl.bindBufferBase(gl.UNIFORM_BUFFER, BLOCK_BINDINGS[this.name], this.buffer)
    if (this.bytes !== data.byteLength) gl.bufferData(gl.UNIFORM_BUFFER, (this.bytes = data.byteLength), gl.DYNAMIC_DRAW)
    if (floats > 0) gl.bufferSubData(gl.UNIFORM_BUFFER, 0, data, 0, floats)
  }

  /** Shows the shaders a part, which must begin at a multiple of 64 floats. */
  select(first: number, floats: number): void {
    const { gl } = this.device
    gl.bindBufferRange(gl.UNIFORM_BUFFER, BLOCK_BINDINGS[this.name], this.buffer, 4 * first, 4 * floats)
  }
}

/** Points the blocks of a linked program at their binding points. */
export function bindBlocks(gl: WebGL2RenderingContext, program: WebGLProgram): void {
  for (const [name, binding] of Object.entries(BLOCK_BINDINGS)) {
    const index = gl.getUniformBlockIndex(program, name)
    if (index !== gl.INVALID_INDEX) gl.uniformBlockBinding(program, index, binding)
  }
}
