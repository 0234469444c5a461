// Turns the pointer's events into gestures. Two fingers, the wheel and the other buttons always move the camera.
import type { Point } from '../../../src/math/polygon'
import type { Board } from './board'

export interface Gesture {
  move(pixel: Point, event: PointerEvent): void
  end?(): void
  /** Undoes what it has shown so far. */
  cancel?(): void
  /** For a lasso. */
  line?: Point[]
}

/** A pointer that has gone less far was meant to click. */
const SLOP_PIXELS = 4
const ZOOM_PER_WHEEL_PIXEL = 0.0015
const WHEEL_LINE_PIXELS = 30

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1])
const between = (a: Point, b: Point): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2]

/** It is a click until the pointer has gone some way, and only then begins a drag. */
export function clickOrDrag(start: Point, click: () => void, beginDrag: () => Gesture | undefined): Gesture {
  let drag: Gesture | undefined
  let isClick = true
  return {
    move(pixel, event) {
      if (isClick && distance(start, pixel) < SLOP_PIXELS) return
      if (isClick) drag = beginDrag()
      isClick = false
      drag?.move(pixel, event)
    },
    end: () => (isClick ? click() : drag?.end?.()),
    cancel: () => drag?.cancel?.(),
  }
}

export function pan({ scene }: Board, start: Point): Gesture {
  let last = start
  return {
    move(pixel) {
      scene.camera.drag(last, pixel)
      scene.isStale = true
      last = pixel
    },
  }
}

export class Gestures {
  current: Gesture | undefined
  /** Where the pointer is, while it is over the picture. */
  hover: Point | undefined
  private readonly pointers = new Map<number, Point>()

  constructor(
    private readonly board: Board,
    private readonly begin: (pixel: Point, event: PointerEvent) => Gesture | undefined,
  ) {
    const { canvas } = board.scene
    canvas.onpointerdown = (event): void => this.press(event)
    canvas.onpointermove = (event): void => this.move(event)
    canvas.onpointerup = canvas.onpointercancel = (event): void => this.lift(event)
    canvas.onpointerleave = (): void => this.hoverAt(undefined)
    canvas.oncontextmenu = (event): void => event.preventDefault()
    canvas.addEventListener('wheel', (event) => this.zoom(event), { passive: false })
  }

  finish(how: 'end' | 'cancel'): void {
    const { current, board } = this
    this.current = undefined
    board.scene.isHeld = false
    board.isStale = true
    current?.[how]?.()
  }

  private hoverAt(pixel: Point | undefined): void {
    this.hover = pixel
    this.board.isStale = true
  }

  private press(event: PointerEvent): void {
    const pixel: Point = [event.offsetX, event.offsetY]
    this.board.scene.canvas.setPointerCapture(event.pointerId)
    this.pointers.set(event.pointerId, pixel)
    this.finish('cancel')
    if (this.pointers.size > 1) return
    this.current = event.button === 0 ? this.begin(pixel, event) : pan(this.board, pixel)
  }

  private move(event: PointerEvent): void {
    const pixel: Point = [event.offsetX, event.offsetY]
    const before = this.pointers.get(event.pointerId)
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1]
    this.hoverAt(pixel)
    if (!before) return
    this.pointers.set(event.pointerId, pixel)
    if (!other) return this.current?.move(pixel, event)
    const zoom = Math.max(1, distance(pixel, other)) / Math.max(1, distance(before, other))
    this.board.scene.camera.drag(between(before, other), between(pixel, other), zoom)
    this.board.scene.isStale = true
  }

  private lift({ pointerId, type }: PointerEvent): void {
    this.pointers.delete(pointerId)
    this.finish(type === 'pointerup' ? 'end' : 'cancel')
  }

  private zoom(event: WheelEvent): void {
    const pixel: Point = [event.offsetX, event.offsetY]
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS)
    event.preventDefault()
    this.board.scene.camera.drag(pixel, pixel, Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL))
    this.board.scene.isStale = true
  }
}
