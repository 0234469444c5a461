// What Canvas 2D and the overlay share: images as layers, a camera of three numbers, and plain objects to follow.
import { checkValue, checked, isInRange } from '../ecs/check'
import { number } from '../ecs/fields'
import { fail, quote } from '../errors'
import { heightOf, widthOf } from '../gpu/images'
import type { Host } from './host'
import { PLACE, isPoint } from './options'
import type { Area, Attachment, Point } from './types'

export type CanvasSource = HTMLCanvasElement | OffscreenCanvas | HTMLImageElement | ImageBitmap

/** As in `context.scale(zoom, zoom); context.translate(-x, -y)`. */
export interface CanvasCamera {
  /** The pixel of the level at the top left of the frame. */
  x: number
  y: number
  /** Pixels of the frame to a pixel of the level. */
  zoom: number
}

export interface CanvasAttachment extends Attachment<CanvasSource, Point> {
  /** Change its fields to scroll and zoom. */
  readonly camera: CanvasCamera
  /** Draws the world as it is now, with the layers as you last painted them. */
  draw(): void
}

const ZOOM = number('Pixels of the frame to a pixel of the level.', { min: 0, max: 1e6 })

function checkCamera({ x, y, zoom }: CanvasCamera): void {
  if (isInRange(PLACE, x) && isInRange(PLACE, y) && isInRange(ZOOM, zoom)) return
  checked((faults) => {
    checkValue(PLACE, x, 'camera.x', faults)
    checkValue(PLACE, y, 'camera.y', faults)
    checkValue(ZOOM, zoom, 'camera.zoom', faults)
  })
}

export function flatHost(
  surface: Host<CanvasSource, Point>['surface'],
  frame: { readonly width: number; readonly height: number },
  camera: CanvasCamera,
): Host<CanvasSource, Point> {
  return {
    down: 1,
    surface,
    readView(out) {
      checkCamera(camera)
      out.x = camera.x
      out.y = camera.y
      out.width = frame.width / camera.zoom
      out.height = frame.height / camera.zoom
    },
    checkSource(source, path) {
      // By what only these have, since a worker lacks some of their classes.
      if (typeof source?.width === 'number' && ['getContext', 'naturalWidth', 'close'].some((key) => key in source))
        return
      fail('bad-value', path, `${quote(source)} is not a canvas, an image or an ImageBitmap.`)
    },
    capture: (image) => ({
      image,
      take() {},
      bounds: () => ({ x: 0, y: 0, width: widthOf(image), height: heightOf(image) }),
    }),
    canFollow: isPoint,
    boundsOf: (object) => ((object as Area).width > 0 && (object as Area).height > 0 ? (object as Area) : undefined),
    isShown: (object) => (object as { visible?: unknown }).visible !== false,
    locate(object, out) {
      out.x = object.x
      out.y = object.y
      return true
    },
  }
}

/** For a canvas that we made. A page may hold only a few contexts, and would keep this one until it is collected. */
export function giveUpContext(canvas: HTMLCanvasElement | OffscreenCanvas): void {
  const gl = canvas.getContext('webgl2') as WebGL2RenderingContext | null
  gl?.getExtension('WEBGL_lose_context')?.loseContext()
}
