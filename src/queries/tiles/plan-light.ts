// The light that gets past the walls and roofs of top maps.

import { List } from '../../ecs/list'
import { cos, sin } from '../../math/portable'
import { Way } from '../../physics/shadow'
import type { TileState } from '../../state/features'
import type { TileMap, TopFile } from '../../state/tile-map'
import { CLEARANCE } from './walk'

const SKY_RAYS = 96
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5))
/** How far along x and z each goes for a metre up. They lie on a spiral, as densely as a level surface takes their light. */
const RUNS = Array.from({ length: SKY_RAYS }, (_, i) => {
  const run = Math.sqrt((i + 0.5) / (SKY_RAYS - i - 0.5))
  return [run * cos(i * GOLDEN_ANGLE), run * sin(i * GOLDEN_ANGLE)]
})

const near = new List<TopFile>()
const ray = new Way()
/** The shares of a way between which it is over a map. */
const span = { from: 0, to: 0 }

function cutSpan(start: number, along: number, cells: number): void {
  if (along === 0) {
    if (start < 0 || start >= cells) span.to = -1
    return
  }
  span.from = Math.max(span.from, Math.min(-start / along, (cells - start) / along))
  span.to = Math.min(span.to, Math.max(-start / along, (cells - start) / along))
}

/** Whether a cell stops light that crosses it between two heights above its map. A lamp's own wall does not. */
function stopsBetween(map: TileMap, column: number, row: number, a: number, b: number, holdsLamp: boolean): boolean {
  const kind = map.kindAt(column, row).fromAbove
  if (!kind) return false
  const roof = kind.stopsLight || kind.roof > 0 ? map.roofOf(kind) : 0
  if (roof > 0 && Math.min(a, b) < roof && Math.max(a, b) >= roof) return true
  const height = kind.stopsLight ? map.heightOf(kind) : 0
  return height > 0 && Math.min(a, b) < height && Math.max(a, b) > 0 && !(holdsLamp && b < height)
}

/** Walks the cells under a way, up to a share of it. */
function isStoppedByMap(map: TileMap, way: Way, limit: number): boolean {
  const u = (way.x - map.x) / map.size
  const v = (way.z - map.z) / map.size
  const du = way.alongX / map.size
  const dv = way.alongZ / map.size
  const y = way.y + CLEARANCE - map.y
  span.from = 0
  span.to = limit
  cutSpan(u, du, map.columns)
  cutSpan(v, dv, map.rows)
  let column = Math.min(map.columns - 1, Math.max(0, Math.floor(u + du * span.from)))
  let row = Math.min(map.rows - 1, Math.max(0, Math.floor(v + dv * span.from)))
  for (let from = span.from; from < span.to;) {
    const leavesColumn = du === 0 ? Infinity : (column + Number(du > 0) - u) / du
    const leavesRow = dv === 0 ? Infinity : (row + Number(dv > 0) - v) / dv
    const to = Math.min(leavesColumn, leavesRow, span.to)
    // A way that only touches a cell, as one that starts on a wall does, passes. One through a corner has a cell to either side.
    const isInside = to > from || from > 0
    if (isInside && stopsBetween(map, column, row, y + way.alongY * from, y + way.alongY * to, to === 1)) return true
    if (leavesColumn < leavesRow) column += Math.sign(du)
    else row += Math.sign(dv)
    from = to
  }
  return false
}

/** Nothing that could stop it is above `highest`. */
export function isStopped({ topMaps }: TileState, way: Way, highest: number): boolean {
  const { x, y, z, alongX, alongY, alongZ } = way
  const limit = alongY > 0 ? Math.min(1, (highest + CLEARANCE - y) / alongY) : 1
  if (limit <= 0) return false
  const toX = x + alongX * limit
  const toZ = z + alongZ * limit
  topMaps.find(Math.min(x, toX), Math.max(x, toX), near, Math.min(z, toZ), Math.max(z, toZ))
  for (let i = 0; i < near.count; i++) if (isStoppedByMap(near.items[i].map, way, limit)) return true
  return false
}

/** What a level surface gets of the sky, as a share of what it would in the open. */
export function openSky(state: TileState, x: number, y: number, z: number, highest: number): number {
  let open = 0
  ray.x = x
  ray.y = y
  ray.z = z
  ray.alongY = 2 * (highest - y) + 1
  for (let i = 0; i < SKY_RAYS; i++) {
    ray.alongX = ray.alongY * RUNS[i][0]
    ray.alongZ = ray.alongY * RUNS[i][1]
    if (!isStopped(state, ray, highest)) open++
  }
  return open / SKY_RAYS
}
