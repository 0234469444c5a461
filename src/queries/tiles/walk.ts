// Points and straight ways in one map. Inside, lengths are in cells, and rows run down.

import { length2 } from '../../math/scalar'
import type { Way } from '../../physics/shadow'
import { MISS, contact } from '../../physics/sweep'
import { BLOCK_BITS, type Kind, RANGE_BITS, type TileMap } from '../../state/tile-map'

/** Rays begin this far above their point, so that the floor which it lies on does not stop them. In metres. */
export const CLEARANCE = 1e-4
/** A point this near a floor, in cells, is on it however its height was rounded. */
const ON_FLOOR = 1e-6
/** A way that goes less far than this to the side, in cells, stays in its column. */
const UPRIGHT = 1e-12
const BLOCK_MASK = (1 << BLOCK_BITS) - 1
const RANGE_MASK = (1 << RANGE_BITS) - 1

/** The cell that `sweepMap` or `floorInMap` last met. */
export const cell = { column: 0, row: 0 }

/** The way in cells: where it begins, and how far it goes right and down. */
const ray = { u: 0, v: 0, du: 0, dv: 0 }
/** The part of it that is inside all that it has been cut by, and the normal of the cut that it comes in by. */
const span = { from: 0, to: 0, normalX: 0, normalY: 0 }

/** Keeps the part of the span where `start + rise * at` is not above 0. */
function cut(start: number, rise: number, normalX: number, normalY: number): void {
  if (rise >= 0) {
    span.to = Math.min(span.to, rise > 0 ? -start / rise : start > 0 ? MISS : 1)
  } else if (-start / rise >= span.from) {
    span.from = -start / rise
    span.normalX = normalX
    span.normalY = normalY
  }
}

function cutToBox(left: number, top: number, right: number, bottom: number, limit: number): void {
  span.from = span.normalX = 0
  span.to = limit
  span.normalY = 1
  cut(left - ray.u, -ray.du, -1, 0)
  cut(ray.u - right, ray.du, 1, 0)
  cut(ray.v - bottom, ray.dv, 0, -1)
  cut(top - ray.v, -ray.dv, 0, 1)
}

function meets(kind: Kind, column: number, row: number, limit: number): boolean {
  const slope = kind.right - kind.left
  cutToBox(column, row, column + 1, row + 1 - kind.bottom, limit)
  cut(row + 1 - ray.v - kind.left - slope * (ray.u - column), -ray.dv - slope * ray.du, -slope, 1)
  return span.from < span.to
}

/** Looks at the rows that the way crosses in a column, in its own order. */
function meetsColumn(map: TileMap, column: number, fromV: number, toV: number, limit: number, bits: number): boolean {
  const { cells, kinds, rows } = map
  const upper = Math.max(map.tops[column], Math.floor(Math.min(fromV, toV)))
  const lower = Math.min(rows - 1, Math.floor(Math.max(fromV, toV)))
  const step = toV < fromV ? -1 : 1
  for (let row = step > 0 ? upper : lower; row >= upper && row <= lower; row += step) {
    const code = cells[column * rows + row]
    if (code === 0 || (kinds[code].meets & bits) === 0) continue
    if (!meets(kinds[code], column, row, limit)) continue
    cell.column = column
    cell.row = row
    return true
  }
  return false
}

function noteContact(): number {
  const length = length2(span.normalX, span.normalY)
  contact.x = span.normalX / length
  contact.y = span.normalY / length
  contact.z = 0
  return span.from
}

/** The share of the way that lies before a kind with one of the `bits` of `MEETS`, if that is under `limit`, or else `MISS`. Sets `contact`. */
export function sweepMap(map: TileMap, way: Way, limit: number, bits: number): number {
  const { size, columns, tops, blockTops, rangeTops } = map
  const u = (ray.u = (way.x - map.x) / size)
  const v = (ray.v = (map.y - way.y) / size)
  const du = (ray.du = way.alongX / size)
  const dv = (ray.dv = -way.alongY / size)
  cutToBox(0, map.top, columns, map.rows, limit)
  const end = span.to
  const step = du < 0 ? -1 : 1
  // It leaves a column at the share `(column - behind) * perColumn` of the way.
  const isUpright = Math.abs(du) < UPRIGHT
  const behind = isUpright ? -Infinity : du > 0 ? u - 1 : u
  const perColumn = isUpright ? 1 : 1 / du
  let from = span.from
  let column = Math.max(0, Math.min(columns - 1, Math.floor(u + du * from)))
  // It tries to pass over a whole range at its start and on entering one, and likewise over a block.
  for (let entered = 0; from < end && column >= 0 && column < columns; entered = step > 0 ? column : column + 1) {
    let last = step > 0 ? column | RANGE_MASK : column & ~RANGE_MASK
    let to = Math.min(end, (last - behind) * perColumn)
    let isOver = (entered & RANGE_MASK) === 0 && v + dv * (dv > 0 ? to : from) < rangeTops[column >> RANGE_BITS]
    if (!isOver && (entered & BLOCK_MASK) === 0) {
      last = step > 0 ? column | BLOCK_MASK : column & ~BLOCK_MASK
      to = Math.min(end, (last - behind) * perColumn)
      isOver = v + dv * (dv > 0 ? to : from) < blockTops[column >> BLOCK_BITS]
    }
    if (isOver) column = last
    else {
      to = Math.min(end, (column - behind) * perColumn)
      const isLow = v + dv * (dv > 0 ? to : from) >= tops[column]
      if (isLow && meetsColumn(map, column, v + dv * from, v + dv * to, limit, bits)) return noteContact()
    }
    from = to
    column += step
  }
  return MISS
}

/** A point on a floor is not in it. */
export function isSolidInMap(map: TileMap, x: number, y: number): boolean {
  const u = (x - map.x) / map.size
  const v = (map.y - y) / map.size - ON_FLOOR
  const kind = map.kindAt(Math.floor(u), Math.floor(v))
  const height = Math.floor(v) + 1 - v
  return height >= kind.bottom && height <= kind.heightAt(u - Math.floor(u))
}

/** Whether a cell is solid, and has nothing resting on it. */
export function isFloor(map: TileMap, column: number, row: number): boolean {
  const kind = map.kindAt(column, row)
  if (kind.fromAbove) return kind.fromAbove.hasFloor && !map.isOverhead
  if (!kind.isSolid || kind.left + kind.right < 2) return kind.isSolid
  const above = map.kindAt(column, row - 1)
  return !above.isSolid || above.bottom > 0
}

/** The height of the highest floor at or below a point, or -Infinity. */
export function floorInMap(map: TileMap, x: number, y: number): number {
  const { cells, rows, size } = map
  const u = (x - map.x) / size
  const v = (map.y - y) / size - ON_FLOOR
  const column = Math.floor(u)
  if (column < 0 || column >= map.columns) return -Infinity
  // A run of air, or of buried rock, has no floor in it.
  let skipped = 0
  for (let row = Math.max(map.tops[column], Math.floor(v)); row < rows; row++) {
    const code = cells[column * rows + row]
    if (code === skipped) continue
    const kind = map.kinds[code]
    const hasFloor = isFloor(map, column, row)
    skipped = hasFloor || kind.bottom > 0 ? 0 : code
    const floorV = row + 1 - kind.heightAt(u - column)
    if (!hasFloor || floorV < v) continue
    cell.column = column
    cell.row = row
    return map.y - floorV * size
  }
  return -Infinity
}

/** How much of a cell's side is bare: from the top of its neighbour there, up to its own. `side` is -1 or 1. */
export function bareFrom(map: TileMap, column: number, row: number, side: number): number {
  const next = map.kindAt(column + side, row)
  const { bottom } = map.kindAt(column, row)
  return next.bottom > bottom ? bottom : Math.max(bottom, side > 0 ? next.left : next.right)
}
