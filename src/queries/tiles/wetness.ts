// How wet a place on a tile is. Tiles of one substance and exposure share a row, and only a floor that differs has its own.

import { lineNoise } from '../../math/noise'
import { mix } from '../../math/scalar'
import { HOLLOW_MM, Wetness } from '../../physics/balance'
import type { Substance } from '../../physics/substances'
import type { TileState } from '../../state/features'
import type { TileMap } from '../../state/tile-map'
import { isUnderPlan, isUnderShelter } from '../cover'
import { groundSubstance, openWetnessAt, pooledShare, readWetness } from '../ground'

/** A floor that a turn of the wind opens to the rain is `wetting`, and one that it shelters is `drying`. */
export const EXPOSURES = { open: 0, covered: 1, wall: 2, wetting: 3, drying: 4 }
/** Keys for each substance. */
export const EXPOSURE_KEYS = 5

/** From one hollow of a flat floor to the next, about. In metres. */
const HOLLOW_SPACING = 1.4
/** From the side one sees the puddles of every depth of the floor at once, so they cover this much more of it. */
const PUDDLES_IN_LINE = 3.5
/** A drift reaches this far from its wall, in metres or at most so many cells, and is this much deeper at it. */
const DRIFT_METERS = 2
const DRIFT_CELLS = 16
const DRIFT_GAIN = 2.4
/** Of that, in still air and on the side that the wind blows away from. */
const LEE_DRIFT = 0.4

const clouded = new Wetness()

/** The row that a key has or would have. */
export function placeOfKey({ pools: { tileWetness: rows } }: TileState, target: number, key: number): number {
  let low = 0
  let high = rows.count
  while (low < high) {
    const middle = (low + high) >> 1
    if (rows.target[middle] < target || (rows.target[middle] === target && rows.key[middle] < key)) low = middle + 1
    else high = middle
  }
  return low
}

export function rowOfKey(state: TileState, target: number, key: number): number {
  const rows = state.pools.tileWetness
  const row = placeOfKey(state, target, key)
  return row < rows.count && rows.target[row] === target && rows.key[row] === key ? row : -1
}

export function sharedRow(state: TileState, substance: number, exposure: number): number {
  return placeOfKey(state, 0, substance * EXPOSURE_KEYS + exposure)
}

/** Whether rain of some lean comes to a point. */
export type Reaches = (state: TileState, x: number, y: number, z: number, lean: number) => boolean

/** An umbrella passes too soon to count. */
export const isSheltered: Reaches = (state, x, y, z, lean) => isUnderShelter(state, x, y + 1e-3, z, lean, 0, false)

const isExposed: Reaches = (state, x, y, z, lean) =>
  !state.stage.level?.isCovered(x, y, lean) && !isUnderPlan(state, x, y, z) && !isSheltered(state, x, y, z, lean)

export function exposureAt(state: TileState, x: number, y: number, z: number, reaches = isExposed): number {
  const { lean, nextLean } = state.tileCover
  const was = reaches(state, x, y, z, lean)
  if (nextLean === lean || was === reaches(state, x, y, z, nextLean)) return was ? EXPOSURES.open : EXPOSURES.covered
  return was ? EXPOSURES.drying : EXPOSURES.wetting
}

/** How much of an open floor's water an exposure has. */
export function openShare({ tileCover }: TileState, exposure: number): number {
  if (exposure === EXPOSURES.wetting) return tileCover.turned
  if (exposure === EXPOSURES.drying) return 1 - tileCover.turned
  return Number(exposure !== EXPOSURES.covered)
}

/** Of a floor. `along` is a share of the cell's width. */
export function exposureOfFloor(
  state: TileState,
  map: TileMap,
  column: number,
  row: number,
  along: number,
  reaches = isExposed,
): number {
  const kind = map.kindAt(column, row)
  const x = map.x + (column + along) * map.size
  if (!map.isTop) return exposureAt(state, x, map.y - (row + 1 - kind.heightAt(along)) * map.size, map.z, reaches)
  const height = kind.fromAbove ? map.heightOf(kind.fromAbove) : 0
  return exposureAt(state, x, map.y + height, map.z + (row + 0.5) * map.size, reaches)
}

/** The row of a floor, were it no exception. */
export function usualRow(state: TileState, map: TileMap, column: number, row: number, along: number): number {
  return sharedRow(state, map.kindAt(column, row).substanceIndex, exposureOfFloor(state, map, column, row, along))
}

export function floorRow(state: TileState, map: TileMap, column: number, row: number, along: number): number {
  const own = rowOfKey(state, map.handle, row * map.columns + column)
  return own >= 0 ? own : usualRow(state, map, column, row, along)
}

/** The street's ground keeps count of what clouds of limited extent have brought, and open tiles follow it. */
function addClouds(state: TileState, x: number, holdsMm: number, open: number, out: Wetness): void {
  const share = (open * holdsMm) / groundSubstance(state).holdsMm
  openWetnessAt(state, x, clouded)
  out.waterMm = Math.max(out.waterMm, clouded.waterMm * share)
  out.soakedMm = Math.max(out.soakedMm, clouded.soakedMm * share)
  out.snowMm = Math.max(out.snowMm, clouded.snowMm * open)
}

/** Below 0 outside a puddle, by as much as the water would have to rise. */
export function puddleDepthMm(state: TileState, map: TileMap, u: number, row: number, pooledMm: number): number {
  const bed = lineNoise((u * map.size) / HOLLOW_SPACING, (state.air.key + 131 * row) | 0)
  return HOLLOW_MM * (Math.min(1, PUDDLES_IN_LINE * pooledShare(state, pooledMm)) - bed)
}

/** What the walls to either side multiply the snow on a floor by. */
function driftGain({ tileCover }: TileState, map: TileMap, column: number, row: number, along: number): number {
  const reach = Math.min(DRIFT_METERS / map.size, DRIFT_CELLS)
  const lean = mix(tileCover.lean, tileCover.nextLean, tileCover.turned)
  let gain = 1
  for (let side = -1; side <= 1; side += 2) {
    let step = 1
    while (
      step <= reach &&
      !map.kindAt(column + side * step, row - 1).isSolid &&
      map.kindAt(column + side * step, row).isSolid
    )
      step++
    const wall = map.kindAt(column + side * step, row - 1)
    const height = wall.bottom > 0 ? 0 : side > 0 ? wall.left : wall.right
    const nearness = Math.max(0, 1 - (step - (side > 0 ? along : 1 - along)) / reach)
    gain += DRIFT_GAIN * mix(LEE_DRIFT, 1, Math.max(0, Math.min(1, 2 * side * lean))) * height * nearness * nearness
  }
  return gain
}

/** As the row `at` has it, with the clouds over a place. */
export function readEvenRow(state: TileState, x: number, { holdsMm }: Substance, at: number, out: Wetness): Wetness {
  const { tileWetness: rows, groundCell } = state.pools
  readWetness(rows, at, out)
  const open = groundCell.count > 0 && rows.target[at] === 0 ? openShare(state, rows.key[at] % EXPOSURE_KEYS) : 0
  if (open > 0) addClouds(state, x, holdsMm, open, out)
  return out
}

/** The same, with the drifts of this place. A slope has neither drifts nor puddles. */
export function readFloorRow(
  state: TileState,
  map: TileMap,
  column: number,
  row: number,
  along: number,
  at: number,
  out: Wetness,
): Wetness {
  const { left, right, substance } = map.kindAt(column, row)
  readEvenRow(state, map.x + (column + along) * map.size, substance, at, out)
  if (left !== right) out.pooledMm = 0
  else if (out.snowMm > 0) out.snowMm *= driftGain(state, map, column, row, along)
  return out
}

/** The same, with the depth of the puddle at this very place as `pooledMm`. */
export function readTileFloor(
  state: TileState,
  map: TileMap,
  column: number,
  row: number,
  along: number,
  out: Wetness,
): Wetness {
  readFloorRow(state, map, column, row, along, floorRow(state, map, column, row, along), out)
  if (out.pooledMm > 0) out.pooledMm = Math.max(0, puddleDepthMm(state, map, column + along, row, out.pooledMm))
  return out
}
