import type { ClearOptions, Framebuffer2D, Renderbuffer, Texture2D, TextureFormatType } from 'regl'
import type { Device } from './device'
import type { Surface } from './pass'
import type { SamplerName } from './uniforms'

const NOTHING: ClearOptions['color'] = [0, 0, 0, 0]

/** A texture with only a red channel, or red and green, which takes that much less memory and time to fill. */
interface Narrow {
  name: SamplerName
  /** regl knows WebGL1's names for these, and the facade translates them. */
  format: 'luminance' | 'luminance alpha'
}

export type Plane = SamplerName | Narrow

export function red(name: SamplerName): Narrow {
  return { name, format: 'luminance' }
}

export function redGreen(name: SamplerName): Narrow {
  return { name, format: 'luminance alpha' }
}

/** Textures to draw into, of half floats where the device can. Each is published as the sampler uniform of its name. */
export class Target implements Surface {
  readonly framebuffer: Framebuffer2D
  readonly textures: Texture2D[]
  width = 1
  height = 1

  private readonly formats: TextureFormatType[]
  private readonly clearing: ClearOptions
  private readonly colorClearing: ClearOptions
  private readonly depthClearing: ClearOptions

  constructor(
    protected readonly device: Device,
    planes: readonly Plane[],
    private readonly depth?: Renderbuffer,
  ) {
    const { regl, uniforms } = device
    const all = planes.map((plane) => (typeof plane === 'string' ? { name: plane, format: 'rgba' as const } : plane))
    this.formats = all.map(({ format }) => format)
    this.textures = all.map(({ name, format }) => (uniforms[name] = regl.texture({ ...this.textureOptions(), format })))
    this.framebuffer = regl.framebuffer({ colors: this.textures, depth: depth ?? false, stencil: false })
    this.clearing = { framebuffer: this.framebuffer }
    this.colorClearing = { framebuffer: this.framebuffer, color: NOTHING }
    this.depthClearing = { framebuffer: this.framebuffer, depth: 1 }
  }

  /** Returns whether the size changed, which leaves the textures empty. */
  resize(width: number, height: number): boolean {
    this.depth?.resize(width, height) // another target that shares it may have changed it
    if (width === this.width && height === this.height) return false
    this.width = width
    this.height = height
    for (const [i, texture] of this.textures.entries()) texture({ ...this.textureOptions(), format: this.formats[i] })
    this.device.unchecked.add(this.framebuffer)
    return true
  }

  /** Clears the depth too, if it has one. */
  clear(color = NOTHING): void {
    this.clearing.color = color
    if (this.depth) this.clearing.depth = 1
    this.device.regl.clear(this.clearing)
  }

  clearColor(): void {
    this.device.regl.clear(this.colorClearing)
  }

  clearDepth(): void {
    this.device.regl.clear(this.depthClearing)
  }

  protected textureOptions(): object {
    return { width: this.width, height: this.height, type: 'half float', min: 'linear', mag: 'linear' }
  }
}

/** Holds whole floats, for state that is added up step by step. It can be neither filtered nor blended into. */
export class ExactTarget extends Target {
  protected override textureOptions(): object {
    return { width: this.width, height: this.height, type: 'float' }
  }
}

/** Holds bytes, which take half as long to write and are read back exactly. */
export class ByteTarget extends Target {
  protected override textureOptions(): object {
    return { width: this.width, height: this.height, min: 'linear', mag: 'linear' }
  }
}

/** Holds bytes, with mipmaps. */
export class MipmappedTarget extends Target {
  /** After drawing into it. */
  updateMipmaps(): void {
    this.device.generateMipmaps(this.textures[0])
  }

  protected override textureOptions(): object {
    return { width: this.width, height: this.height, min: 'mipmap', mag: 'linear' }
  }
}
