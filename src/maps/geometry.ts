// Rectangles and polygons in a map's pixels, where y runs down and a turn is clockwise.
import type { Point } from '../math/polygon'
import { cosDeg, sinDeg } from '../math/portable'
import type { Box, Rect, Stamp } from './model'

export const UNIT_SQUARE: Point[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
]

export const UNIT_CIRCLE = Array.from({ length: 24 }, (_, i): Point => [
  0.5 + cosDeg(15 * i) / 2,
  0.5 + sinDeg(15 * i) / 2,
])

/** Drops the last bits of arithmetic, so that like things compare alike and files stay short. */
export function tidy(value: number): number {
  return Math.round(value * 1e7) / 1e7 + 0
}

export function turned([x, y]: Point, degrees: number, [pivotX, pivotY]: Point): Point {
  const [cos, sin] = [cosDeg(degrees), sinDeg(degrees)]
  return [tidy(pivotX + x * cos - y * sin), tidy(pivotY + x * sin + y * cos)]
}

/** The box of a rectangle that is given from a pivot, and turned about that. */
export function boxAbout({ x, y, width, height }: Rect, rotationDeg: number, pivot: Point): Box {
  const [middleX, middleY] = turned([x + width / 2, y + height / 2], rotationDeg, pivot)
  return { x: middleX - width / 2, y: middleY - height / 2, width, height, rotationDeg }
}

/** Where a point lies that is given in shares of a box. */
export function pointIn(box: Box & Partial<Stamp>, [u, v]: Point): Point {
  const { x, y, width, height, rotationDeg, flipX, flipY } = box
  const offset: Point = [(flipX ? 0.5 - u : u - 0.5) * width, (flipY ? 0.5 - v : v - 0.5) * height]
  return turned(offset, rotationDeg, [x + width / 2, y + height / 2])
}

/** Grows to hold all that it is given. */
export class Bounds {
  private left = Infinity
  private top = Infinity
  private right = -Infinity
  private bottom = -Infinity

  addPoint(x: number, y: number): this {
    if (x < this.left) this.left = x
    if (x > this.right) this.right = x
    if (y < this.top) this.top = y
    if (y > this.bottom) this.bottom = y
    return this
  }

  add({ x, y, width, height }: Rect): this {
    return this.addPoint(x, y).addPoint(x + width, y + height)
  }

  get rect(): Rect | undefined {
    const { left, top, right, bottom } = this
    return left <= right ? { x: left, y: top, width: right - left, height: bottom - top } : undefined
  }
}

export function unionOf(rects: Rect[]): Rect | undefined {
  return rects.reduce((bounds, rect) => bounds.add(rect), new Bounds()).rect
}

export function boundsOf(points: Point[]): Rect | undefined {
  return points.reduce((bounds, [x, y]) => bounds.addPoint(x, y), new Bounds()).rect
}

export function boundsOfBox(box: Box): Rect {
  return box.rotationDeg === 0 ? box : (boundsOf(UNIT_SQUARE.map((corner) => pointIn(box, corner))) as Rect)
}

export function moved({ x, y, width, height }: Rect, byX: number, byY: number): Rect {
  return { x: x + byX, y: y + byY, width, height }
}

export function intersectionOf(a: Rect, b: Rect): Rect | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)]
  const width = Math.min(a.x + a.width, b.x + b.width) - x
  const height = Math.min(a.y + a.height, b.y + b.height) - y
  return width > 0 && height > 0 ? { x, y, width, height } : undefined
}

/** The cells that a rectangle touches, as a rectangle of cells. */
export function cellsUnder({ x, y, width, height }: Rect, size: number): Rect {
  const [column, row] = [Math.floor(tidy(x / size)), Math.floor(tidy(y / size))]
  const [endColumn, endRow] = [Math.ceil(tidy((x + width) / size)), Math.ceil(tidy((y + height) / size))]
  return { x: column, y: row, width: endColumn - column, height: endRow - row }
}

const LARGEST_CELL = 256
const SMALLEST_CELL = 8

/** Cells are square. A side that divides both of a tile's cuts every tile alike, and so makes the fewest kinds. */
export function cellSizeFor(width: number, height: number): number {
  const most = Math.min(width, height, LARGEST_CELL)
  for (let side = most; side >= SMALLEST_CELL; side--) if (width % side === 0 && height % side === 0) return side
  return most
}
