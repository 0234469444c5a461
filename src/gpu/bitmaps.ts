// WebGL takes an ImageBitmap's alpha as it is stored, whatever it is asked for, and a bitmap does not say how that is.
// A 2D canvas knows, so a bitmap goes to the GPU by way of one.
import type { Canvas } from './context'

/** By its tag, since one from another frame is no instance of our class. */
export function isBitmap(source: object): source is ImageBitmap {
  return Object.prototype.toString.call(source) === '[object ImageBitmap]'
}

/** Lends `use` a canvas with the bitmap's picture. */
export function withCanvasOf(bitmap: ImageBitmap, use: (canvas: Canvas) => void): void {
  // Safari had bitmaps and WebGL2 before it had OffscreenCanvas.
  const canvas = typeof document === 'object' ? document.createElement('canvas') : new OffscreenCanvas(0, 0)
  canvas.width = bitmap.width
  canvas.height = bitmap.height
  const context = canvas.getContext('2d') as CanvasRenderingContext2D
  context.drawImage(bitmap, 0, 0)
  use(canvas)
  canvas.width = canvas.height = 0 // iOS limits the memory of all canvases together, and collects them late
}
