import { vec3 } from 'gl-matrix'
import type { Texture2D, TextureImageData } from 'regl'
import { isBitmap, withCanvasOf } from './bitmaps'
import type { Device } from './device'
import {
  type ImageSource,
  type Images,
  LAYER_PARTS,
  type LayerPart,
  type LayerTexture,
  type Picture,
  heightOf,
  widthOf,
} from './images'
import { TURN } from './turn'
import type { NameOf, SamplerName } from './uniforms'

/** An image on the GPU, as shaders/lib/picture.glsl reads it. */
export class Texture {
  /** Whether it is upside down, linear and unfiltered. */
  readonly form = new Float32Array(3)
  width = 1
  height = 1
  /** What it was last filled from and in which draw, and whether that worked. */
  picture: Picture | undefined = undefined
  filledInDraw = -1
  isUsable = true
  /** After a failed upload: when to try again, and how many draws to wait if that fails too. */
  retryInDraw = Infinity
  retryDraws = 1
  /** Of a host's layer: the parts that it has now, the samplers of all that it has had, and how its normals are turned. */
  readonly parts: Partial<Record<LayerPart, Texture2D>> = {}
  readonly partSamplers: Partial<Record<LayerPart, Texture2D>> = {}
  turn = TURN.NO_TURN

  constructor(readonly sampler: Texture2D) {}

  /** It does more to what is behind it than cover it. */
  get blends(): boolean {
    return !!(this.parts.filter ?? this.parts.light)
  }
}

/** Premultiplied, so that filtering takes no colour from what is transparent. */
function send(sampler: Texture2D, isLive: boolean, source: ImageSource): void {
  const data = source as TextureImageData
  sampler({ data, premultiplyAlpha: true, min: isLive ? 'linear' : 'mipmap', mag: 'linear' })
}

/** The images' copies on one device, each uploaded when it is first drawn. */
export class Textures {
  readonly white: Texture
  readonly clear: Texture
  readonly flatNormal: Texture
  private readonly byName = new Map<string, Texture>()
  private draw = 0
  private removals = 0
  private mayUpload = true

  constructor(
    private readonly device: Device,
    readonly images: Images,
  ) {
    const plain = (...data: number[]): Texture =>
      new Texture(device.regl.texture({ width: 1, height: 1, data: Uint8Array.from(data) }))
    this.white = plain(255, 255, 255, 255)
    this.clear = plain(0, 0, 0, 0)
    this.flatNormal = plain(128, 128, 255, 255)
    this.flatNormal.turn = TURN.NO_RELIEF
  }

  /** A draw that only starts the shaders can leave uploads to the next, so that the two go on side by side. */
  beginDraw(mayUpload = true): void {
    this.draw++
    this.mayUpload = mayUpload
    if (this.removals === this.images.removals) return
    this.removals = this.images.removals
    for (const name of this.byName.keys()) if (!this.images.has(name)) this.free(name)
  }

  get(name: string): Texture | undefined {
    const picture = this.images.get(name)
    if (!picture) return undefined
    const { source } = picture
    if (widthOf(source) * heightOf(source) === 0 || ('complete' in source && !source.complete)) {
      return void this.images.report(name, 'is empty, or has not loaded yet.')
    }
    const texture = this.textureFor(name, picture)
    const changes = picture.isLive || 'texture' in source || this.draw >= texture.retryInDraw
    if (texture.picture !== picture || (changes && texture.filledInDraw !== this.draw)) {
      texture.width = widthOf(source)
      texture.height = heightOf(source)
      if (!this.mayUpload && !('texture' in source)) return texture
      texture.isUsable = 'texture' in source ? this.borrow(name, texture, source) : this.upload(name, texture, picture)
      texture.form[2] = Number(picture.isNearest)
      texture.picture = picture
      texture.filledInDraw = this.draw
    }
    return texture.isUsable ? texture : undefined
  }

  /** Sets a sampler uniform, and the one that says how to read it. */
  bind(texture: Texture, sampler: SamplerName, form: NameOf<'vec3'>): void {
    this.device.uniforms[sampler] = texture.sampler
    this.device.uniforms[form] = texture.form
  }

  /** Sets the two uniforms that say how a normal map is turned. */
  bindTurn(normals: Texture, sampler: SamplerName, code: NameOf<'float'>): void {
    this.device.uniforms[sampler] = normals.parts.turns ?? this.white.sampler
    this.device.uniforms[code] = normals.turn
  }

  private textureFor(name: string, picture: Picture): Texture {
    const known = this.byName.get(name)
    if (known && (known.picture ?? picture) === picture) return known
    this.free(name)
    const texture = new Texture(this.device.regl.texture())
    this.byName.set(name, texture)
    return texture
  }

  private free(name: string): void {
    const texture = this.byName.get(name)
    if (!texture) return
    for (const sampler of [texture.sampler, ...Object.values(texture.partSamplers)]) sampler.destroy()
    this.byName.delete(name)
  }

  private borrow(name: string, texture: Texture, source: LayerTexture): boolean {
    vec3.set(texture.form, Number(source.flipY ?? false), Number(source.linear ?? false), 0)
    texture.turn = source.turn ?? TURN.NO_TURN
    for (let i = 0; source.parts && i < LAYER_PARTS.length; i++) {
      const part = LAYER_PARTS[i]
      const given = source.parts[part]
      const sampler = given && (texture.partSamplers[part] ??= this.device.regl.texture())
      texture.parts[part] = sampler && this.device.borrow(sampler, given) ? sampler : undefined
    }
    if (this.device.borrow(texture.sampler, source.texture)) return true
    this.images.report(name, "is not a texture of this renderer's context.")
    return false
  }

  private upload(name: string, texture: Texture, { source, isLive }: Picture): boolean {
    const { maxTextureSize } = this.device.regl.limits
    if (Math.max(widthOf(source), heightOf(source)) > maxTextureSize) {
      this.images.report(name, `is larger than the ${maxTextureSize} pixels that this GPU allows.`)
      return false
    }
    const problem = this.fill(texture.sampler, source, isLive)
    texture.retryInDraw = problem ? this.draw + texture.retryDraws : Infinity
    texture.retryDraws = problem ? 2 * texture.retryDraws : 1
    if (problem) this.images.report(name, problem)
    return !problem
  }

  /** Returns what went wrong, if anything. */
  private fill(sampler: Texture2D, source: ImageSource, isLive: boolean): string | undefined {
    const { gl, regl } = this.device
    try {
      if (isBitmap(source)) withCanvasOf(source, send.bind(undefined, sampler, isLive))
      else send(sampler, isLive, source)
    } catch (error) {
      regl._refresh() // it was cut short with this texture bound
      const isTainted = (error as Error).name === 'SecurityError'
      const mend = 'comes from another origin. Serve it with CORS, and load it with crossOrigin set.'
      return isTainted ? mend : `could not be uploaded: ${(error as Error).message}`
    }
    // Asking waits for the GPU, and a live image is uploaded again in any case.
    return !isLive && gl.getError() === gl.OUT_OF_MEMORY ? "did not fit in the GPU's memory." : undefined
  }
}
