// Cuts a map's columns into runs.

import type { Kind, TileMap } from '../tile-map'
import { Run } from './run'

const isPlatform = ({ stopsWater, bottom }: Kind): boolean => stopsWater && bottom > 0
/** Whole cells and slopes. */
const isGround = ({ stopsWater, bottom }: Kind): boolean => stopsWater && bottom === 0
const isBlock = (kind: Kind): boolean => isGround(kind) && kind.left + kind.right === 2

/** The row of the lowest cell of the run that a cell is in, or NaN for a cell that is all solid. */
export function floorRowOf(map: TileMap, column: number, row: number): number {
  if (isBlock(map.kindAt(column, row))) return NaN
  let at = Math.max(row, map.tops[column] - 1)
  for (; at < map.rows - 1 && !isGround(map.kindAt(column, at)); at++) {
    const below = map.kindAt(column, at + 1)
    if (isBlock(below) || isPlatform(below)) break
  }
  return at
}

/** A platform counts as having no thickness. */
export function shapeRun(map: TileMap, column: number, row: number): Run {
  const run = new Run(column, row)
  const kind = map.kindAt(column, row)
  const base = map.rows - row - 1
  run.left = base + (isGround(kind) ? kind.left : 0)
  run.right = base + (isGround(kind) ? kind.right : 0)
  run.low = Math.min(run.left, run.right)
  run.rise = Math.abs(run.left - run.right)
  run.isPit = row === map.rows - 1 && !isGround(kind) && kind.water === 0
  for (let top = row; top >= map.tops[column] && run.ceiling === Infinity; top--) {
    if (!isPlatform(map.kindAt(column, top)) && !isGround(map.kindAt(column, top - 1))) continue
    run.topRow = top
    run.ceiling = map.rows - top
  }
  return run
}

/** The height to which water was laid in a run's cells, or -Infinity. At the map's edge, so much is held. */
export function laidLevel(map: TileMap, run: Run): number {
  for (let row = Math.max(run.topRow, 0); row <= run.row; row++) {
    const { water } = map.kindAt(run.column, row)
    if (water > 0) return map.rows - row - 1 + water
  }
  return -Infinity
}
