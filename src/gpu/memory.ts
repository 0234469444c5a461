/** The bytes of every texture and renderbuffer, from their sizes and formats. A driver pads them a little. */
export class Memory {
  bytes = 0
  private readonly bytesByObject = new Map<unknown, number>()

  constructor(private readonly gl: WebGL2RenderingContext) {}

  /** Takes the arguments of a `texImage2D` into the bound texture, in either of its forms. */
  addTexture(args: unknown[]): void {
    const { gl } = this
    const source = args[5] as { width: number; height: number }
    const texels = args.length > 6 ? Number(args[3]) * Number(args[4]) : source.width * source.height
    const bytesPerTexel = { [gl.R8]: 1, [gl.R16F]: 2, [gl.RGBA16F]: 8, [gl.RGBA32F]: 16 }[Number(args[2])] ?? 4
    this.set(gl.getParameter(gl.TEXTURE_BINDING_2D), texels * bytesPerTexel)
  }

  addMipmaps(): void {
    const texture = this.gl.getParameter(this.gl.TEXTURE_BINDING_2D)
    this.set(texture, Math.round(((this.bytesByObject.get(texture) ?? 0) * 4) / 3))
  }

  addRenderbuffer(width: number, height: number): void {
    this.set(this.gl.getParameter(this.gl.RENDERBUFFER_BINDING), 4 * width * height)
  }

  remove(object: unknown): void {
    this.set(object, 0)
    this.bytesByObject.delete(object)
  }

  private set(object: unknown, bytes: number): void {
    this.bytes += bytes - (this.bytesByObject.get(object) ?? 0)
    this.bytesByObject.set(object, bytes)
  }
}
