// A floor whose cover is about to change gets a row of its own, so that it wets or dries from the water that it has.

import { TileKind, type TileKinds } from '../../../components/tiles'
import { type Handle, rowOf } from '../../../ecs/entities'
import { List } from '../../../ecs/list'
import { addRow, removeRowInOrder } from '../../../ecs/table'
import { filledIn } from '../../../ecs/values'
import { Wetness } from '../../../physics/balance'
import { Way } from '../../../physics/shadow'
import { MISS } from '../../../physics/sweep'
import { readWetness } from '../../../queries/ground'
import type { TileLevel } from '../../../queries/tiles/level'
import { CLEARANCE, isFloor, sweepMap } from '../../../queries/tiles/walk'
import {
  EXPOSURES,
  EXPOSURE_KEYS,
  type Reaches,
  exposureAt,
  exposureOfFloor,
  isSheltered,
  placeOfKey,
  readEvenRow,
  rowOfKey,
  sharedRow,
  usualRow,
} from '../../../queries/tiles/wetness'
import { type CellArea, MEETS } from '../../../state/level'
import type { TileState } from '../../../state/features'
import type { TileMap, TopFile } from '../../../state/tile-map'
import { writeWetness } from '../wetness/turns'

/** Past so many rows, or for a change that is wider or higher than so many cells, floors take their new wetness at once. */
const MOST_ROWS = 4096
const WIDEST_CHANGE = 64
const MOST_RAYS = 512
const MOST_ROOF_CELLS = 256
/** Of a floor near a map that moves. */
const KEPT_SECONDS = 2
const ALIKE_MM = 0.01

const DRY = new Wetness()
const wet = new Wetness()
const usual = new Wetness()
const ray = new Way()
const topMaps = new List<TopFile>()
const covers = new List<TopFile>()

function insertRow(state: TileState, target: Handle, key: number): number {
  const rows = state.pools.tileWetness
  const at = placeOfKey(state, target, key)
  addRow(rows)
  for (let i = 0; i < rows.columns.length; i++) {
    rows.columns[i].copyWithin(at + 1, at, rows.count - 1)
    rows.columns[i][at] = 0
  }
  rows.target[at] = target
  rows.key[at] = key
  return at
}

export function sharedKeysOf(kinds: TileKinds): number[] {
  const substances = new Set(Object.values(kinds).map((kind) => filledIn(TileKind, kind).substance))
  return [...substances].flatMap((substance) => Object.values(EXPOSURES).map((way) => substance * EXPOSURE_KEYS + way))
}

export function addSharedRows(state: TileState, kinds: TileKinds): void {
  for (const key of sharedKeysOf(kinds)) if (rowOfKey(state, 0, key) < 0) insertRow(state, 0, key)
  state.stage.hasNewRows = true
}

/** The shared rows go with the last map. */
export function forgetFloors(state: TileState, handle: Handle): void {
  const rows = state.pools.tileWetness
  const first = placeOfKey(state, handle, 0)
  const end = placeOfKey(state, handle + 1, 0)
  if (end > first) for (const column of rows.columns) column.copyWithin(first, end, rows.count)
  rows.count -= end - first
  const cover = state.tileCover
  if (state.tables.tiles.count === 0) rows.count = cover.lean = cover.nextLean = cover.turned = 0
}

/** When all maps were where the last tick left them. */
const wasExposed: Reaches = (state, x, y, z, lean) => {
  const { tiles } = state.tables
  for (let i = 0; i < tiles.count; i++) {
    const over = state.maps.byHandle.get(tiles.entity[i]) as TileMap
    const rise = tiles.lastY[i] - y
    if (!tiles.isPlaced[i] || rise <= 0) continue
    // The map stays where it is, and the ray moves by as much.
    ray.x = x + over.x - tiles.lastX[i]
    ray.y = over.y - rise
    ray.alongX = -lean * rise
    ray.alongY = rise
    if (sweepMap(over, ray, 1, MEETS.STOPS_RAIN) !== MISS) return false
  }
  return !isSheltered(state, x, y, z, lean)
}

/** From above, and before the maps that have come since the last tick. */
const wasOpen: Reaches = (state, x, y, z, lean) => {
  const { tiles } = state.tables
  state.topMaps.find(x, x, covers, z, z)
  for (let i = 0; i < covers.count; i++) {
    const { map } = covers.items[i]
    const kind = map.kindAt(Math.floor((x - map.x) / map.size), Math.floor((z - map.z) / map.size)).fromAbove
    if (!kind || !(kind.stopsRain || kind.roof > 0) || !tiles.isPlaced[rowOf(tiles, map.handle)]) continue
    if (map.y + Math.max(map.heightOf(kind), map.roofOf(kind)) > y + CLEARANCE) return false
  }
  return !state.stage.level?.isCovered(x, y, lean) && !isSheltered(state, x, y, z, lean)
}

/** Of the middle of a floor. */
function lastExposure(state: TileState, map: TileMap, column: number, row: number): number {
  if (map.isTop) return exposureOfFloor(state, map, column, row, 0.5, wasOpen)
  const { tiles } = state.tables
  const own = rowOf(tiles, map.handle)
  const x = tiles.lastX[own] + (column + 0.5) * map.size
  const y = tiles.lastY[own] - (row + 1 - map.kindAt(column, row).heightAt(0.5)) * map.size + CLEARANCE
  return exposureAt(state, x, y, map.place.z, wasExposed)
}

function readMiddle(state: TileState, map: TileMap, column: number, row: number, at: number, out: Wetness): void {
  readEvenRow(state, map.x + (column + 0.5) * map.size, map.kindAt(column, row).substance, at, out)
}

/** Returns the row that a floor gets, or -1 if it cannot have one. */
function addFloor(state: TileState, map: TileMap, column: number, row: number, isNew: boolean): number {
  const { tiles } = state.tables
  const rows = state.pools.tileWetness
  if (rows.count >= MOST_ROWS || !tiles.isPlaced[rowOf(tiles, map.handle)]) return -1
  const exposure = isNew ? EXPOSURES.covered : lastExposure(state, map, column, row)
  const from = sharedRow(state, map.kindAt(column, row).substanceIndex, exposure)
  // A row that is not settled holds a preview or nothing, and no tick may depend on which.
  if (!rows.settled[from]) return -1
  readMiddle(state, map, column, row, from, wet)
  // Shared rows come first, so this leaves `from` where it is.
  const at = insertRow(state, map.handle, row * map.columns + column)
  writeWetness(rows, at, isNew ? DRY : wet)
  rows.shedMmPerHour[at] = isNew ? 0 : rows.shedMmPerHour[from]
  rows.icicleMeters[at] = isNew ? 0 : rows.icicleMeters[from]
  rows.settled[at] = 1
  rows.balancedAt[at] = state.clock.worldSeconds
  return at
}

function keepFloor(state: TileState, map: TileMap, column: number, row: number, isNew: boolean): void {
  const { tick, tickRate } = state.clock
  const own = rowOfKey(state, map.handle, row * map.columns + column)
  const at = own >= 0 ? own : addFloor(state, map, column, row, isNew)
  if (at >= 0) state.pools.tileWetness.keptUntil[at] = tick + KEPT_SECONDS * tickRate
}

/** The floors on which the rain lands that passes a box, or passes within a cell of it. `size` is that of its cells. */
function keepFloorsUnder(
  state: TileState,
  left: number,
  bottom: number,
  width: number,
  height: number,
  size: number,
): void {
  const { lean, nextLean } = state.tileCover
  keepFloorsAlong(state, left, bottom, width, height, size, lean)
  if (nextLean !== lean) keepFloorsAlong(state, left, bottom, width, height, size, nextLean)
}

function keepFloorsAlong(
  state: TileState,
  left: number,
  bottom: number,
  width: number,
  height: number,
  size: number,
  lean: number,
): void {
  const level = state.stage.level as TileLevel
  const end = left + width + Math.max(0, lean * height) + size
  let x = left + Math.min(0, lean * height) - size
  for (let rays = 0; x <= end && rays < MOST_RAYS; rays++) {
    const hasLanded = level.landing(x, bottom - CLEARANCE, lean) > -Infinity
    const { map, column, row } = level.met
    // Two rays to each cell that they land on, so that none is missed.
    x += (hasLanded ? map.size : Math.min(size, level.finestSize)) / 2
    if (hasLanded && isFloor(map, column, row)) keepFloor(state, map, column, row, false)
  }
}

/** Of a map whose corner is, or was, at a point. */
export function keepFloorsUnderMap(
  state: TileState,
  { columns, rows, top, size }: TileMap,
  x: number,
  y: number,
): void {
  if (top < rows && state.tables.tiles.count > 1)
    keepFloorsUnder(state, x, y - rows * size, columns * size, rows * size, size)
}

/** Of a map that moves, and so may pass under cover itself. */
export function keepTopFloors(state: TileState, map: TileMap): void {
  const { columns, rows, tops } = map
  if (columns > WIDEST_CHANGE) return
  for (let column = 0; column < columns; column++)
    if (tops[column] < rows) keepFloor(state, map, column, tops[column], false)
}

function keepFloorsIn(state: TileState, map: TileMap, { column, row, columns, rows }: CellArea, isNew: boolean): void {
  if (Math.max(columns, rows) > WIDEST_CHANGE) return
  for (let x = column - 1; x <= column + columns; x++)
    for (let y = row; y <= row + rows; y++) if (isFloor(map, x, y)) keepFloor(state, map, x, y, isNew)
}

/** From above, a map's roofs may lie over the floors of any other. */
function keepTopFloorsIn(state: TileState, { x, z, size }: TileMap, area: CellArea): void {
  const [left, far] = [x + area.column * size, z + area.row * size]
  state.topMaps.find(left, left + area.columns * size, topMaps, far, far + area.rows * size)
  for (let i = 0; i < topMaps.count; i++) {
    const { map } = topMaps.items[i]
    const [column, row] = [Math.floor((left - map.x) / map.size), Math.floor((far - map.z) / map.size)]
    const [columns, rows] = [area.columns, area.rows].map((cells) => Math.ceil((cells * size) / map.size))
    keepFloorsIn(state, map, { column, row, columns, rows }, false)
  }
}

/** Of a top map that comes or goes. Its walls need none of this, since they hide the floors that they stand on. */
export function keepFloorsUnderRoofs(state: TileState, map: TileMap): void {
  if (map.columns * map.rows > MOST_ROOF_CELLS || state.tables.tiles.count === 1) return
  for (let column = 0; column < map.columns; column++) {
    for (let row = 0; row < map.rows; row++) {
      const kind = map.kindAt(column, row).fromAbove
      if (kind && map.roofOf(kind) > 0) keepTopFloorsIn(state, map, { column, row, columns: 1, rows: 1 })
    }
  }
}

/** Before an edit. */
export function keepFloorsAround(state: TileState, map: TileMap, area: CellArea): void {
  if (map.isTop) return keepTopFloorsIn(state, map, area)
  const { size } = map
  keepFloorsIn(state, map, area, false)
  keepFloorsUnder(
    state,
    map.x + area.column * size,
    map.y - (area.row + area.rows) * size,
    area.columns * size,
    area.rows * size,
    size,
  )
}

/** After it: a floor there that has no row yet has just been dug or laid. */
export function keepNewFloorsDry(state: TileState, map: TileMap, area: CellArea): void {
  keepFloorsIn(state, map, area, true)
}

/** Looks at one row in a tick, and lets it go if its floor has gone or is like the rest again. */
export function dropSettledFloor(state: TileState): void {
  const rows = state.pools.tileWetness
  const first = placeOfKey(state, 1, 0)
  if (first === rows.count) return
  const at = first + (state.clock.tick % (rows.count - first))
  const map = state.maps.byHandle.get(rows.target[at]) as TileMap
  const column = rows.key[at] % map.columns
  const row = (rows.key[at] - column) / map.columns
  if (!isFloor(map, column, row)) return removeRowInOrder(rows, at)
  if (state.clock.tick < rows.keptUntil[at]) return
  readWetness(rows, at, wet)
  readMiddle(state, map, column, row, usualRow(state, map, column, row, 0.5), usual)
  const liquid =
    Math.abs(wet.waterMm - usual.waterMm) +
    Math.abs(wet.soakedMm - usual.soakedMm) +
    Math.abs(wet.pooledMm - usual.pooledMm)
  if (liquid + Math.abs(wet.snowMm - usual.snowMm) + Math.abs(wet.iceMm - usual.iceMm) < ALIKE_MM)
    removeRowInOrder(rows, at)
}
