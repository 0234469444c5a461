// A floor whose cover is about to change gets a row of its own, so that it wets or dries from the water that it has.

import { TileKind, type TileKinds } from '../../../components/tiles'
import type { Handle } from '../../../ecs/entities'
import { addRow, removeRowInOrder } from '../../../ecs/table'
import { filledIn } from '../../../ecs/values'
import { Wetness } from '../../../physics/balance'
import { readWetness } from '../../../queries/ground'
import type { TileLevel } from '../../../queries/tiles/level'
import { isFloor } from '../../../queries/tiles/walk'
import { EXPOSURES, EXPOSURE_KEYS, placeOfKey, rowOfKey, usualRow } from '../../../queries/tiles/wetness'
import type { TileState } from '../../../state/features'
import type { TileMap } from '../../../state/tile-map'
import { writeWetness } from '../wetness/turns'

/** Past so many rows, or for a change that is wider or higher than so many cells, floors take their new wetness at once. */
const MOST_ROWS = 4096
const WIDEST_CHANGE = 64
/** Of a floor near a map that moves. */
const KEPT_SECONDS = 2
const ALIKE_MM = 0.01

const DRY = new Wetness()
const wet = new Wetness()
const usual = new Wetness()

export interface Area {
  column: number
  row: number
  columns: number
  rows: number
}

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
  const [first, end] = [placeOfKey(state, handle, 0), placeOfKey(state, handle + 1, 0)]
  for (let i = 0; end > first && i < rows.columns.length; i++) rows.columns[i].copyWithin(first, end, rows.count)
  rows.count -= end - first
  if (state.tables.tiles.count === 0) rows.count = state.tileCover.lean = 0
}

function keepFloor(state: TileState, map: TileMap, column: number, row: number, isNew: boolean): void {
  const rows = state.pools.tileWetness
  const { tick, tickRate, worldSeconds } = state.clock
  const key = row * map.columns + column
  let at = rowOfKey(state, map.handle, key)
  if (at < 0) {
    const from = usualRow(state, map, column, row, 0.5)
    // A row that is not settled holds a preview or nothing, and no tick may depend on which.
    if (rows.count >= MOST_ROWS || !rows.settled[from]) return
    readWetness(rows, from, wet)
    writeWetness(rows, (at = insertRow(state, map.handle, key)), isNew ? DRY : wet)
    rows.settled[at] = 1
    rows.balancedAt[at] = worldSeconds
  }
  rows.keptUntil[at] = tick + KEPT_SECONDS * tickRate
}

/** The floors on which the rain lands that passes a box, or passes within a cell of it. */
export function keepFloorsUnder(
  state: TileState,
  left: number,
  bottom: number,
  width: number,
  height: number,
  size: number,
): void {
  const level = state.stage.level as TileLevel
  const { lean } = state.tileCover
  const from = left + Math.min(0, lean * height) - size
  const steps = (2 * (width + Math.abs(lean) * height)) / size + 4
  for (let step = 0; step <= steps && steps < 4 * WIDEST_CHANGE; step++) {
    if (level.landing(from + (step * size) / 2, bottom - 1e-3 * size, lean) === -Infinity) continue
    const { map, column, row } = level.met
    if (isFloor(map, column, row)) keepFloor(state, map, column, row, false)
  }
}

function keepFloorsIn(state: TileState, map: TileMap, { column, row, columns, rows }: Area, isNew: boolean): void {
  if (Math.max(columns, rows) > WIDEST_CHANGE) return
  for (let x = column - 1; x <= column + columns; x++)
    for (let y = row; y <= row + rows; y++) if (isFloor(map, x, y)) keepFloor(state, map, x, y, isNew)
}

/** Before an edit. */
export function keepFloorsAround(state: TileState, map: TileMap, area: Area): void {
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
export function keepNewFloorsDry(state: TileState, map: TileMap, area: Area): void {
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
  readWetness(rows, usualRow(state, map, column, row, 0.5), usual)
  const liquid =
    Math.abs(wet.waterMm - usual.waterMm) +
    Math.abs(wet.soakedMm - usual.soakedMm) +
    Math.abs(wet.pooledMm - usual.pooledMm)
  if (liquid + Math.abs(wet.snowMm - usual.snowMm) + Math.abs(wet.iceMm - usual.iceMm) < ALIKE_MM)
    removeRowInOrder(rows, at)
}
