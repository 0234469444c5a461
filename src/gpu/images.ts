import { checkKeys, checkValue, checked, isData } from '../ecs/check'
import { choice, flag, number, text } from '../ecs/fields'
import { type Fault, didYouMean, fail, quote } from '../errors'

/** A texture that stays the host's, in the renderer's own context. Its fields are read again in every draw. */
export interface HostTexture {
  /** With premultiplied alpha. */
  texture: WebGLTexture
  width: number
  height: number
  /** Its first row is the picture's bottom, as in most render targets. */
  flipY?: boolean
  /** Sampling it gives linear light, not sRGB. */
  linear?: boolean
}

/** Further pictures of a host's layer, laid out like it. hosts/blend-tap.ts says what the first three hold. */
export const LAYER_PARTS = ['filter', 'light', 'ceiling', 'turns'] as const

export type LayerPart = (typeof LAYER_PARTS)[number]

/** What the adapters give as a layer's picture. A part is left out while the layer has no need of it. */
export interface LayerTexture extends HostTexture {
  parts?: Partial<Record<LayerPart, WebGLTexture>>
  /** Of a normal map: a code of gpu/turn.ts. */
  turn?: number
}

export type ImageSource = HTMLImageElement | HTMLCanvasElement | OffscreenCanvas | ImageBitmap | HostTexture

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
  /** Uploads a canvas again in every draw that shows it. */
  live?: boolean
  /** `'nearest'` keeps pixels square. It is the default of a renderer with a `pixelGrid`. */
  filter?: 'linear' | 'nearest'
}

export interface Picture {
  source: ImageSource
  frames: Map<string, Frame>
  isLive: boolean
  isNearest: boolean
}

const NAME = text("An image's name.")
const LIVE = flag('Whether it changes from draw to draw.')
const FILTER = choice('How it is enlarged.', ['linear', 'nearest'])
const PIXELS = number('A place or a size in an image.', { unit: 'px', min: 0, max: 65_536 })
const RECTANGLE = /^\d+(\.\d+)?(,\d+(\.\d+)?){3}$/
const FRAME_KEYS = ['x', 'y', 'width', 'height'] as const

function checkFrame(input: unknown, path: string, faults: Fault[]): Frame {
  const given = checkKeys(input, FRAME_KEYS, path, faults)
  const [x, y, width, height] = FRAME_KEYS.map((key) => checkValue(PIXELS, given[key], `${path}.${key}`, faults))
  return { x, y, width, height }
}

function checkFrames(input: unknown, faults: Fault[]): Map<string, Frame> {
  if (!isData(input)) faults.push({ code: 'bad-value', path: 'frames', message: `${quote(input)} is not an object.` })
  const entries = Object.entries(isData(input) ? input : {})
  return new Map(entries.map(([key, frame]) => [key.normalize('NFC'), checkFrame(frame, `frames.${key}`, faults)]))
}

/** A name such as "32,0,16,16" is a frame by itself, so that a scenario can give one. */
function addRectangle(frames: Map<string, Frame>, name: string): Frame | undefined {
  if (!RECTANGLE.test(name)) return undefined
  const [x, y, width, height] = name.split(',').map(Number)
  return frames.set(name, { x, y, width, height }).get(name)
}

export function widthOf(source: ImageSource): number {
  return 'naturalWidth' in source ? source.naturalWidth : source.width
}

export function heightOf(source: ImageSource): number {
  return 'naturalHeight' in source ? source.naturalHeight : source.height
}

export function checkImage(source: unknown, path: string): void {
  if (!isData(source) || typeof source.width !== 'number')
    fail('bad-value', path, `${quote(source)} is not an image, a canvas, an ImageBitmap or a host's texture.`)
}

/** The user's images. They outlive any one GL context. */
export class Images {
  /** Counts removals, so that a device knows when to look for textures to free. */
  removals = 0
  private readonly pictures = new Map<string, Picture>()
  private readonly reported = new Set<string>()

  constructor(private readonly defaultFilter: ImageOptions['filter']) {}

  set(name: string, source: ImageSource | null, options: ImageOptions = {}): void {
    if (source !== null) checkImage(source, 'source')
    const { key, ...picture } = checked((faults) => {
      const given = checkKeys(options, ['frames', 'live', 'filter'], '', faults)
      return {
        key: checkValue(NAME, name, 'name', faults),
        frames: checkFrames(given.frames ?? {}, faults),
        isLive: checkValue(LIVE, given.live ?? false, 'live', faults),
        isNearest: checkValue(FILTER, given.filter ?? this.defaultFilter, 'filter', faults) === 'nearest',
      }
    })
    if (source) this.pictures.set(key, { source, ...picture })
    else if (this.pictures.delete(key)) this.removals++
  }

  has(name: string): boolean {
    return this.pictures.has(name)
  }

  /** An image that is missing is reported once, and the frame goes on without it. */
  get(name: string): Picture | undefined {
    const picture = this.pictures.get(name)
    if (!picture && this.isNews(name)) {
      const mend = didYouMean(name, this.pictures.keys()) || ' Give it with renderer.setImage.'
      warn(`no image is named ${quote(name)}.${mend}`)
    }
    return picture
  }

  frameOf(name: string, frameName: string): Frame | undefined {
    const frames = this.pictures.get(name)?.frames
    const frame = frames && (frames.get(frameName) ?? addRectangle(frames, frameName))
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
