// Keeps the runs and their rows in step.

import { loadCells } from '../../../commands/tile-chunks'
import { type Handle, rowOf } from '../../../ecs/entities'
import { addRow, removeRow } from '../../../ecs/table'
import { SideLiquid } from '../../../queries/side-water'
import type { SideWaterState } from '../../../state/features'
import { MapWater } from '../../../state/side-water/map-water'
import type { Run } from '../../../state/side-water/run'
import { floorRowOf } from '../../../state/side-water/shape'
import { Place } from '../../../state/stage'
import { TileMap } from '../../../state/tile-map'

/** A run that has been stirred stays awake for so many ticks. */
export const WAKEFUL_TICKS = 20

type Meter = `${'rained' | 'evaporated' | 'drained' | 'squeezed'}CubicMeters`

export function meter(state: SideWaterState, { map, size }: MapWater, name: Meter, cells: number): void {
  const { tiles } = state.tables
  tiles[name][rowOf(tiles, map.handle)] += cells * size * size
}

export function waterOf(state: SideWaterState, map: TileMap): MapWater {
  let water = state.mapWaters.get(map.handle)
  if (!water) state.mapWaters.set(map.handle, (water = new MapWater(map, state.pools, state.clock.tickRate)))
  return water
}

export function runOfRow({ pools: { waterRun: rows }, mapWaters }: SideWaterState, at: number): Run {
  return mapWaters.get(rows.target[at])?.knownAt(rows.column[at], rows.floor[at] - 1) as Run
}

export function store(state: SideWaterState, water: MapWater, run: Run): void {
  const rows = state.pools.waterRun
  if (run.at < 0) {
    run.at = addRow(rows)
    rows.target[run.at] = water.map.handle
    rows.column[run.at] = run.column
    rows.floor[run.at] = run.row + 1
    rows.balancedAt[run.at] = state.clock.worldSeconds
    // What is there before the first tick is as the weather would have left it.
    rows.settled[run.at] = Number(state.clock.tick > 0 || state.stepping)
    state.stage.hasNewRows ||= !rows.settled[run.at]
    state.stage.liquid ??= new SideLiquid(state)
  }
  const { at } = run
  rows.amount[at] = run.amount
  rows.ice[at] = run.ice
  rows.head[at] = run.head
  rows.wakefulTicks[at] = run.wakefulTicks
}

/** After a step, which has looked for its openings. */
export function storeFlow({ pools: { waterRun: rows } }: SideWaterState, water: MapWater, run: Run): void {
  const { at } = run
  const openings = water.openingsOf(run)
  rows.leftSpeed[at] = rows.leftFlux[at] = rows.rightSpeed[at] = rows.rightFlux[at] = rows.unnoticed[at] = 0
  for (let i = 0; i < openings.length; i++) {
    const { keeper, left, speed, flux } = openings[i]
    if (keeper !== run) continue
    const isRight = left === run
    const speeds = isRight ? rows.rightSpeed : rows.leftSpeed
    const fluxes = isRight ? rows.rightFlux : rows.leftFlux
    speeds[at] = speed + 0 // never -0
    fluxes[at] = flux + 0
  }
}

export function wake(state: SideWaterState, water: MapWater, run: Run, ticks = WAKEFUL_TICKS): void {
  if (run.isPit || run.wakefulTicks >= ticks) return
  if (run.wakefulTicks === 0) {
    water.awake.push(run)
    water.isSorted = false
  }
  run.wakefulTicks = ticks
  store(state, water, run)
}

export function dropRow(state: SideWaterState, run: Run): void {
  const rows = state.pools.waterRun
  if (run.at < 0) return
  runOfRow(state, rows.count - 1).at = run.at
  removeRow(rows, run.at)
  run.at = -1
  if (rows.count === 0) state.stage.liquid = undefined
}

/** Of a map that has gone, or has other cells. */
export function forgetWater(state: SideWaterState, handle: Handle): void {
  const rows = state.pools.waterRun
  for (let at = rows.count - 1; at >= 0; at--) if (rows.target[at] === handle) removeRow(rows, at)
  state.waterCache.isStale = true
}

/** After a restore. They come back once the maps have been staged. */
export function forgetRuns({ mapWaters, stage, waterCache }: SideWaterState): void {
  mapWaters.clear()
  stage.liquid = undefined
  waterCache.isStale = true
}

/** Makes the runs anew from the rows. */
export function reload(state: SideWaterState): void {
  const { pools, maps, stage, tables } = state
  const rows = pools.waterRun
  state.waterCache.isStale = false
  state.mapWaters.clear()
  stage.liquid = rows.count > 0 ? new SideLiquid(state) : undefined
  for (let at = 0; at < rows.count; at++) {
    const target = rows.target[at]
    const map =
      state.mapWaters.get(target)?.map ??
      loadCells(state, maps.obtain(stage.placeOf(target)), rowOf(tables.tiles, target))
    const water = waterOf(state, map)
    const run = water.runAt(rows.column[at], rows.floor[at] - 1) as Run
    run.at = at
    run.amount = rows.amount[at]
    run.ice = rows.ice[at]
    run.head = rows.head[at]
    run.wakefulTicks = rows.wakefulTicks[at]
    water.measure(run)
    if (run.wakefulTicks > 0) water.awake.push(run)
    water.isSorted = false
  }
}

function noteResize(this: SideWaterState, { map, size }: MapWater): void {
  this.waterCache.isStale ||= map.size !== size
}

/** Once the maps have been staged. */
export function refreshWater(state: SideWaterState): void {
  state.mapWaters.forEach(noteResize, state)
  if (state.waterCache.isStale) reload(state)
}

/** Throws unless each of a snapshot's rows is of a run of its own. */
export function checkRuns(state: SideWaterState): void {
  const { waterRun: rows } = state.pools
  const { tiles } = state.tables
  const maps = new Map<Handle, TileMap>()
  const seen = new Set<string>()
  for (let at = 0; at < rows.count; at++) {
    const [target, column, row] = [rows.target[at], rows.column[at], rows.floor[at] - 1]
    if (rowOf(tiles, target) < 0) throw new Error()
    const map = maps.get(target) ?? loadCells(state, new TileMap(new Place(target)), rowOf(tiles, target))
    const isRun = column < map.columns && row < map.rows && floorRowOf(map, column, row) === row
    maps.set(target, map)
    if (!isRun || !(rows.ice[at] >= 0 && rows.amount[at] >= rows.ice[at])) throw new Error()
    if (seen.add(`${target} ${column} ${row}`).size <= at) throw new Error()
  }
}
