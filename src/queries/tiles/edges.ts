// The bare edges of a map's cells.

import { clamp } from '../../math/scalar'
import type { TileMap } from '../../state/tile-map'

/** Water clings to a wall no farther than this, in cells, before it is lost in the rock. */
const LONGEST_WALL = 24

/** The cells of a map that lie in a box: from the first up to, but not including, the end. */
export class Window {
  column = 0
  endColumn = 0
  row = 0
  endRow = 0

  get count(): number {
    return (this.endColumn - this.column) * (this.endRow - this.row)
  }

  fit({ x, y, size, columns, rows }: TileMap, left: number, right: number, bottom: number, top: number): this {
    this.column = clamp(Math.floor((left - x) / size), 0, columns)
    this.endColumn = clamp(Math.ceil((right - x) / size), 0, columns)
    this.row = clamp(Math.floor((y - top) / size), 0, rows)
    this.endRow = clamp(Math.ceil((y - bottom) / size), 0, rows)
    return this
  }
}

/**
 * Water that leaves a floor's end runs down the wall there, and drips from its underside. Returns the height of that
 * lip, or NaN if the floor goes on or the wall stands on something. `side` is -1 or 1.
 */
export function lipBelow(map: TileMap, column: number, row: number, side: number): number {
  const floor = map.kindAt(column, row)
  const isUphill = side * (floor.right - floor.left) > 0
  if (isUphill || map.kindAt(column + side, row).isSolid) return NaN
  for (let at = row; at < row + LONGEST_WALL; at++) {
    const { bottom } = map.kindAt(column, at)
    if (bottom > 0) return map.y - (at + 1 - bottom) * map.size
    if (map.kindAt(column + side, at + 1).isSolid) break
    if (!map.kindAt(column, at + 1).isSolid) return map.y - (at + 1) * map.size
  }
  return NaN
}
