// The water balance of tiles.

import { rowOf } from '../../../ecs/entities'
import { clamp, smoothstep } from '../../../math/scalar'
import { type Exposure, Wetness, flows, meltRate, settle, soak } from '../../../physics/balance'
import { SUBSTANCE_LIST } from '../../../physics/substances'
import { LEAN_PER_WIND, openRainAt } from '../../../queries/cover'
import { readWetness } from '../../../queries/ground'
import type { TileLevel } from '../../../queries/tiles/level'
import { EXPOSURES, EXPOSURE_KEYS, exposureOfFloor, openShare } from '../../../queries/tiles/wetness'
import type { TileState } from '../../../state/features'
import { GROUND, type State } from '../../../state/state'
import type { TileMap } from '../../../state/tile-map'
import { shedAfter } from '../wetness/patches'
import { SHEDS_PER_HOUR, UPRIGHT_SHARE, exposeGround } from '../wetness/surfaces'
import { type Ledger, preview, takeTurns, writeWetness } from '../wetness/turns'
import { dropSettledFloor, keepFloorsUnderMap, keepFloorsUnderRoofs, keepTopFloors, sharedKeysOf } from './exceptions'
import { blendTurningRows, followWind, takeWind } from './turning'

/** Icicles grow by about a centimetre an hour (Makkonen 1988), and at the start have grown for so many hours. */
const ICICLE_METERS_PER_HOUR = 0.012
const HOURS_GROWN = 36
const LONGEST_ICICLE = 0.8
/** They melt this many times as fast as a layer of snow, being thin and in the open air. */
const ICICLE_MELTING = 100

const wet = new Wetness()

/** Dew forms on what faces the sky, so a covered floor gathers none. */
function exposeAs(state: State, substance: number, open: number, rain: number): Exposure {
  const exposure = exposeGround(state, open * rain)
  exposure.substance = SUBSTANCE_LIST[substance]
  if (open === 0) exposure.evaporation = Math.max(0, exposure.evaporation)
  return exposure
}

function exposeFloor(state: TileState, map: TileMap, cell: number): Exposure {
  const column = cell % map.columns
  const row = (cell - column) / map.columns
  const open = openShare(state, exposureOfFloor(state, map, column, row, 0.5))
  const rain = openRainAt(state, map.x + (column + 0.5) * map.size)
  return exposeAs(state, map.kindAt(column, row).substanceIndex, open, rain)
}

function expose(state: TileState, row: number): Exposure {
  const { target, key } = state.pools.tileWetness
  if (target[row]) return exposeFloor(state, state.maps.byHandle.get(target[row]) as TileMap, key[row])
  const way = key[row] % EXPOSURE_KEYS
  const substance = (key[row] - way) / EXPOSURE_KEYS
  const exposure = exposeAs(state, substance, openShare(state, way), state.weather.rainMmPerHour)
  if (way !== EXPOSURES.wall) return exposure
  exposure.rain *= Math.min(1, UPRIGHT_SHARE + Math.abs(state.weather.windX) * LEAN_PER_WIND)
  exposure.snow = 0
  exposure.drains = exposure.hasHollows = false
  exposure.shedsPerHour = SHEDS_PER_HOUR
  return exposure
}

/** In metres an hour. Freezing rain feeds them, and so does snow, of which a little melts in any but a hard frost. */
function icicleGrowth({ surfaceC, rain }: Exposure): number {
  if (surfaceC >= 0) return (-ICICLE_MELTING * meltRate(surfaceC)) / 1000
  const fromSnow = Math.min(1, wet.snowMm / 2) * smoothstep(-25, -8, surfaceC)
  return ICICLE_METERS_PER_HOUR * Math.min(1, fromSnow + rain + wet.waterMm)
}

const TILES: Ledger<TileState> = {
  rowsPerTick: 16,
  rowsOf: (state) => state.pools.tileWetness,
  settle(state, row) {
    const rows = state.pools.tileWetness
    const { wettable } = state.tables
    const exposure = expose(state, row)
    settle(wet, exposure)
    // Snow that the ground has been given lies on open tiles too.
    if (rows.key[row] % EXPOSURE_KEYS === EXPOSURES.open)
      wet.snowMm = Math.max(wet.snowMm, wettable.snowMm[rowOf(wettable, GROUND)])
    writeWetness(rows, row, wet)
    rows.shedMmPerHour[row] = wet.waterMm > 0 ? exposure.rain : 0
    rows.icicleMeters[row] = clamp(icicleGrowth(exposure) * HOURS_GROWN, 0, LONGEST_ICICLE)
  },
  soak(state, row, hours) {
    const rows = state.pools.tileWetness
    const exposure = expose(state, row)
    soak(readWetness(rows, row, wet), exposure, hours)
    writeWetness(rows, row, wet)
    const melt = wet.snowMm + rows.icicleMeters[row] > 0 ? meltRate(exposure.surfaceC) : 0
    rows.shedMmPerHour[row] = shedAfter(
      rows.shedMmPerHour[row],
      (wet.waterMm + flows.runOffMm > 0 ? exposure.rain : 0) + melt,
      hours,
    )
    rows.icicleMeters[row] = clamp(rows.icicleMeters[row] + icicleGrowth(exposure) * hours, 0, LONGEST_ICICLE)
  },
}

/** Until its first tick, a level is as the present weather would have left it. */
function isLevelNew({ tables: { tiles } }: TileState): boolean {
  for (let row = 0; row < tiles.count; row++) if (tiles.isPlaced[row]) return false
  return true
}

/** A map that comes or moves brings its shelter with it, and takes it from where it was. */
function followMaps(state: TileState): void {
  const { isPlaced, lastX, lastY, entity, count } = state.tables.tiles
  for (let row = 0; row < count; row++) {
    const map = state.maps.byHandle.get(entity[row]) as TileMap
    const moved = isPlaced[row] ? Math.abs(map.x - lastX[row]) + Math.abs(map.y - lastY[row]) : Infinity
    if (moved === 0) continue
    if (map.isTop) {
      if (!isPlaced[row]) keepFloorsUnderRoofs(state, map)
      continue
    }
    keepTopFloors(state, map)
    keepFloorsUnderMap(state, map, map.x, map.y)
    if (isPlaced[row] && moved > map.size / 2) keepFloorsUnderMap(state, map, lastX[row], lastY[row])
  }
}

function noteMoves(state: TileState): void {
  const { isPlaced, lastX, lastY, entity, count } = state.tables.tiles
  const moved = (state.stage.level as TileLevel | undefined)?.moved
  moved?.clear()
  for (let row = 0; row < count; row++) {
    const map = state.maps.byHandle.get(entity[row]) as TileMap
    map.movedX = map.x - lastX[row]
    map.movedY = map.y - lastY[row]
    if (isPlaced[row] && !map.isTop && (map.movedX !== 0 || map.movedY !== 0)) moved?.push(map)
    isPlaced[row] = 1
    lastX[row] = map.x
    lastY[row] = map.y
  }
}

export function soakTiles(state: TileState): void {
  if (state.tables.tiles.count === 0) return
  if (isLevelNew(state)) takeWind(state)
  else followWind(state)
  followMaps(state)
  noteMoves(state)
  takeTurns(state, TILES)
  blendTurningRows(state)
  dropSettledFloor(state)
}

export function previewTiles(state: TileState): void {
  if (state.tables.tiles.count === 0) return
  if (isLevelNew(state)) takeWind(state)
  preview(state, TILES)
}

/** Throws unless a snapshot's rows are in order, belong to its maps, and serve every substance that those have. */
export function checkWetRows({ pools: { tileWetness: rows }, tables: { tiles } }: TileState): void {
  const { target, key } = rows
  const shared = new Set<number>()
  for (let row = 0; row < rows.count; row++) {
    const map = rowOf(tiles, target[row])
    const keys = target[row] ? tiles.columnCount[map] * tiles.rowCount[map] : SUBSTANCE_LIST.length * EXPOSURE_KEYS
    const isInOrder = row === 0 || (target[row] - target[row - 1] || key[row] - key[row - 1]) > 0
    if (!(key[row] < keys) || !isInOrder) throw new Error()
    if (target[row] === 0) shared.add(key[row])
  }
  for (let row = 0; row < tiles.count; row++)
    if (!sharedKeysOf(JSON.parse(tiles.kinds[row])).every((each) => shared.has(each))) throw new Error()
}
