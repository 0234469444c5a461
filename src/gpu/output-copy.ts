import type { Texture2D } from 'regl'
import { type Device, innerOf } from './device'

const BYTES = { format: 'rgba' }
const OPAQUE_BYTES = { format: 'rgb' }
const HALF_FLOATS = { type: 'half float' }

/** A copy of what the output held before a draw. It lies at the same place in its texture as in its framebuffer. */
export class OutputCopy {
  readonly sampler: Texture2D
  width = 0
  height = 0

  private format: object | undefined
  private readonly framebuffer: WebGLFramebuffer
  private readonly canvasFormat: object

  constructor(private readonly device: Device) {
    const { gl, regl } = device
    this.sampler = regl.texture()
    this.framebuffer = gl.createFramebuffer()
    this.canvasFormat = gl.getContextAttributes()?.alpha ? BYTES : OPAQUE_BYTES
    device.cleanUps.push(() => gl.deleteFramebuffer(this.framebuffer))
  }

  /** Of the output's least corner, or by default all of it. */
  take(width = this.device.output.width, height = this.device.output.height): void {
    const { gl, regl, output, outputFramebuffer } = this.device
    const { x, y } = output
    this.fit(outputFramebuffer ? (output.isLinear ? HALF_FLOATS : BYTES) : this.canvasFormat, x + width, y + height)
    const { texture } = innerOf(this.sampler)
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, outputFramebuffer)
    // Only a copy reads an antialiased canvas of any format, and only a blit reads an antialiased framebuffer.
    if (outputFramebuffer) {
      gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, this.framebuffer)
      gl.framebufferTexture2D(gl.DRAW_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0)
      gl.blitFramebuffer(x, y, x + width, y + height, x, y, x + width, y + height, gl.COLOR_BUFFER_BIT, gl.NEAREST)
    } else {
      gl.bindTexture(gl.TEXTURE_2D, texture)
      gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, x, y, x, y, width, height)
    }
    regl._refresh()
  }

  private fit(format: object, width: number, height: number): void {
    if (format === this.format && width === this.width && height === this.height) return
    this.format = format
    this.sampler({ ...format, width: (this.width = width), height: (this.height = height) })
  }
}
