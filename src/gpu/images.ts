import type { Texture2D, TextureImageData } from 'regl'
import { checkKeys, checkValue, checked, isData } from '../ecs/check'
import { number, text } from '../ecs/fields'
import { type Fault, didYouMean, fail, quote } from '../errors'
import type { Device } from './device'

export type ImageSource = HTMLImageElement | HTMLCanvasElement | OffscreenCanvas | ImageBitmap

/** A rectangle of an image, in pixels from its top left. */
export interface Frame {
  x: number
  y: number
  width: number
  height: number
}

export interface ImageOptions {
  /** Named parts of an atlas, for `sprite.frame`. */
  frames?: Record<string, Frame>
}

export interface Picture {
  source: ImageSource
  frames: Map<string, Frame>
}

const NAME = text("An image's name.")
const PIXELS = number('A place or a size in an image.', { unit: 'px', min: 0, max: 65_536 })
const FRAME_KEYS = ['x', 'y', 'width', 'height'] as const

function checkFrame(input: unknown, path: string, faults: Fault[]): Frame {
  const given = checkKeys(input, FRAME_KEYS, path, faults)
  const [x, y, width, height] = FRAME_KEYS.map((key) => checkValue(PIXELS, given[key], `${path}.${key}`, faults))
  return { x, y, width, height }
}

export function widthOf(source: ImageSource): number {
  return 'naturalWidth' in source ? source.naturalWidth : source.width
}

export function heightOf(source: ImageSource): number {
  return 'naturalHeight' in source ? source.naturalHeight : source.height
}

/** The user's images. They outlive any one GL context. */
export class Images {
  private readonly pictures = new Map<string, Picture>()
  private readonly reported = new Set<string>()

  set(name: string, source: ImageSource, options: ImageOptions = {}): void {
    if (!isData(source) || typeof source.width !== 'number') {
      fail('bad-value', 'source', `${quote(source)} is not an image, a canvas or an ImageBitmap.`)
    }
    const [cleanName, frames] = checked((faults) => {
      const given = checkKeys(options, ['frames'], '', faults).frames ?? {}
      if (!isData(given))
        faults.push({ code: 'bad-value', path: 'frames', message: `${quote(given)} is not an object.` })
      const entries = Object.entries(given).map(
        ([key, frame]) => [key.normalize('NFC'), checkFrame(frame, `frames.${key}`, faults)] as const,
      )
      return [checkValue(NAME, name, 'name', faults), new Map(entries)] as const
    })
    this.pictures.set(cleanName, { source, frames })
  }

  /** An image that is missing is reported once, and the frame goes on without it. */
  get(name: string): Picture | undefined {
    const picture = this.pictures.get(name)
    if (!picture && this.isNews(name)) {
      warn(
        `no image is named ${quote(name)}.${didYouMean(name, this.pictures.keys()) || ' Give it with renderer.setImage.'}`,
      )
    }
    return picture
  }

  frameOf(name: string, frameName: string): Frame | undefined {
    const frames = this.pictures.get(name)?.frames
    const frame = frames?.get(frameName)
    if (!frame && this.isNews(`${name}\n${frameName}`)) {
      warn(`the image ${quote(name)} has no frame ${quote(frameName)}.${didYouMean(frameName, frames?.keys() ?? [])}`)
    }
    return frame
  }

  report(name: string, problem: string): void {
    if (this.isNews(`${name}\n\n${problem}`)) warn(`the image ${quote(name)} ${problem}`)
  }

  private isNews(key: string): boolean {
    return this.reported.size < this.reported.add(key).size
  }
}

export function warn(message: string): void {
  console.warn(`wetlight: ${message}`)
}

/** The images' copies on one device, each uploaded when it is first drawn. */
export class Textures {
  readonly white: Texture2D
  readonly flatNormal: Texture2D
  private readonly uploads = new Map<string, { picture: Picture; texture: Texture2D | undefined }>()

  constructor(
    private readonly device: Device,
    readonly images: Images,
  ) {
    this.white = device.regl.texture({ width: 1, height: 1, data: Uint8Array.of(255, 255, 255, 255) })
    this.flatNormal = device.regl.texture({ width: 1, height: 1, data: Uint8Array.of(128, 128, 255, 255) })
  }

  get(name: string): Texture2D | undefined {
    const picture = this.images.get(name)
    const upload = this.uploads.get(name)
    if (!picture || upload?.picture === picture) return upload?.texture
    if (widthOf(picture.source) === 0) return void this.images.report(name, 'is empty, or has not loaded yet.')
    upload?.texture?.destroy()
    const texture = this.upload(name, picture.source)
    this.uploads.set(name, { picture, texture })
    return texture
  }

  private upload(name: string, source: ImageSource): Texture2D | undefined {
    const { regl } = this.device
    const { maxTextureSize } = regl.limits
    if (Math.max(widthOf(source), heightOf(source)) > maxTextureSize) {
      return void this.images.report(name, `is larger than the ${maxTextureSize} pixels that this GPU allows.`)
    }
    const texture = regl.texture()
    try {
      // Premultiplied, so that filtering takes no colour from what is transparent.
      return texture({ data: source as TextureImageData, premultiplyAlpha: true, min: 'mipmap', mag: 'linear' })
    } catch (error) {
      texture.destroy()
      return void this.images.report(name, `could not be uploaded: ${(error as Error).message}`)
    }
  }
}
