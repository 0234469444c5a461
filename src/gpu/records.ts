import type { Texture2D } from 'regl'
import type { Device } from './device'
import type { Layout } from './layout'
import type { SamplerName } from './uniforms'

/** Texels in a line of the texture. Shaders get it as a constant. */
export const RECORDS_WIDTH = 1024

const FLOATS_PER_LINE = RECORDS_WIDTH * 4

/** A float texture that is refilled in every draw, and read by `texel` in shaders/lib/quad.glsl. It grows as needed. */
export class Records {
  data = new Float32Array(FLOATS_PER_LINE)
  /** Texels written. */
  size = 0

  readonly texture: Texture2D
  private lines = 1
  private readonly region = { width: RECORDS_WIDTH, height: 0, data: this.data }

  constructor(device: Device, sampler?: SamplerName) {
    this.texture = device.regl.texture(this.options())
    if (sampler) device.uniforms[sampler] = this.texture
  }

  /** Makes room for more texels, and returns the index in `data` of their first float. */
  claim(texels: number): number {
    const at = this.size * 4
    this.size += texels
    if (this.size * 4 > this.data.length) {
      const data = new Float32Array(Math.ceil((this.size * 1.5) / RECORDS_WIDTH) * FLOATS_PER_LINE)
      data.set(this.data)
      this.data = this.region.data = data
    }
    return at
  }

  /** Adds a record of zeros, and returns the index in `data` of its first float. Take `data` anew after this. */
  begin({ texels }: Layout): number {
    const at = this.claim(texels)
    const { data } = this
    for (let i = at + 4 * texels - 1; i >= at; i--) data[i] = 0 // faster than `fill` for so few
    return at
  }

  /** Writes a vector that begins at a float of the data. */
  put(at: number, vector: ArrayLike<number>): void {
    const { data } = this
    for (let i = 0; i < vector.length; i++) data[at + i] = vector[i]
  }

  put2(at: number, x: number, y: number): void {
    this.data[at] = x
    this.data[at + 1] = y
  }

  put3(at: number, x: number, y: number, z: number): void {
    this.put2(at, x, y)
    this.data[at + 2] = z
  }

  put4(at: number, x: number, y: number, z: number, w: number): void {
    this.put3(at, x, y, z)
    this.data[at + 3] = w
  }

  /** Adds a texel that is one plain vector. */
  add(x: number, y: number, z: number, w: number): void {
    this.put4(this.claim(1), x, y, z, w)
  }

  upload(): void {
    if (this.size === 0) return
    if (this.lines * FLOATS_PER_LINE !== this.data.length) {
      this.lines = this.data.length / FLOATS_PER_LINE
      this.texture(this.options())
    }
    this.region.height = Math.ceil(this.size / RECORDS_WIDTH)
    this.texture.subimage(this.region)
  }

  private options(): object {
    return { width: RECORDS_WIDTH, height: this.lines, type: 'float' }
  }
}
