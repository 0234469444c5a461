// The work that every engine is given, in pixels with y down.
import { HEIGHT, SCALE, WIDTH } from '../frames'

/** A streak is slanted, and crosses the view in a second. */
export const STREAK = { width: 1.5, length: 20, slant: (10 * Math.PI) / 180 }
export const LIGHT_REACH = WIDTH / 6

/** The same number of things to a pixel, at any scale. */
export function scaled(count: number): number {
  return Math.round(count * SCALE * SCALE)
}

/** The nth of a sequence that covers the view evenly. */
export function spotOf(index: number): { x: number; y: number } {
  return { x: WIDTH * ((0.5 + index * 0.7548776662) % 1), y: HEIGHT * ((0.5 + index * 0.569840291) % 1) }
}

export function lightAt(index: number, frame: number): { x: number; y: number } {
  const { x, y } = spotOf(index)
  return { x: x + 0.02 * WIDTH * Math.cos(frame / 20 + index), y: y + 0.02 * WIDTH * Math.sin(frame / 20 + index) }
}

export function paint(width: number, height: number, color: string): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  Object.assign(canvas.getContext('2d') as CanvasRenderingContext2D, { fillStyle: color }).fillRect(0, 0, width, height)
  return canvas
}
