// Rain, evaporation and ice, in world time.

import { rowOf } from '../../../ecs/entities'
import { clamp } from '../../../math/scalar'
import { FREEZE_MM_PER_HOUR, HOURS_FROZEN, frozenUnder, meltRate } from '../../../physics/balance'
import { openRainAt } from '../../../queries/cover'
import type { SideWaterState } from '../../../state/features'
import type { MapWater } from '../../../state/side-water/map-water'
import type { Run } from '../../../state/side-water/run'
import { GROUND } from '../../../state/state'
import { surfaceTemperature } from '../weather'
import type { Ledger } from '../wetness/turns'
import { findCatchments } from './catchments'
import { spread } from './pouring'
import { meter, runOfRow, store, wake } from './rows'

/** Sleeping water wakes once the weather has changed its level by so many metres. */
const NOTICED = 0.002
/** Water that is faster than this, in m/s, does not freeze. */
const FREEZES_UNDER = 0.1

const freezingMmPerHour = (state: SideWaterState): number => -FREEZE_MM_PER_HOUR * surfaceTemperature(state, 0, false)

function waterOfRow(state: SideWaterState, at: number): MapWater {
  return state.mapWaters.get(state.pools.waterRun.target[at]) as MapWater
}

function isRunning({ openings }: Run, size: number): boolean {
  for (let i = 0; openings && i < openings.length; i++)
    if (Math.abs(openings[i].speed) * size > FREEZES_UNDER) return true
  return false
}

function freeze(state: SideWaterState, water: MapWater, run: Run, hours: number): void {
  const mmPerCell = 1000 * water.size
  const bareMm = freezingMmPerHour(state) * hours
  if (run.wakefulTicks > 0) water.openingsOf(run)
  if (bareMm > 0 && (run.level >= run.ceiling || isRunning(run, water.size))) return
  run.ice = clamp(run.ice + frozenUnder(run.ice * mmPerCell, bareMm) / mmPerCell, 0, run.amount)
}

/** Changes what a run holds, and lets it sleep on while that is little. */
function addQuietly(state: SideWaterState, water: MapWater, run: Run, cells: number): void {
  const { waterRun: rows } = state.pools
  run.amount += cells
  store(state, water, water.measure(run))
  rows.unnoticed[run.at] += cells
  if (Math.abs(rows.unnoticed[run.at]) * water.size > NOTICED || run.amount === 0) wake(state, water, run, 1)
}

export const RUNS: Ledger<SideWaterState> = {
  rowsPerTick: 16,
  rowsOf: (state) => state.pools.waterRun,
  settle(state, at) {
    const run = runOfRow(state, at)
    run.ice = 0
    freeze(state, waterOfRow(state, at), run, HOURS_FROZEN)
    store(state, waterOfRow(state, at), run)
  },
  soak(state, at, hours) {
    const water = waterOfRow(state, at)
    const run = runOfRow(state, at)
    const { ice } = run
    freeze(state, water, run, hours)
    // Thawed water may have somewhere to go.
    if (ice > 0 && run.ice === 0) wake(state, water, run, 1)
    const isOpen = run.ice === 0 && run.level < run.ceiling
    const lost = isOpen ? clamp((state.air.evaporationMmPerHour * hours) / (1000 * water.size), 0, run.amount) : 0
    meter(state, water, 'evaporatedCubicMeters', lost)
    addQuietly(state, water, run, -lost)
  },
}

/** Rain gathers where water lies, and in every hollow of a map that has a kind with water. Hollows take turns, one in a tick. */
export function gatherRain(state: SideWaterState, water: MapWater): void {
  const { tables, clock, air } = state
  const { map, size } = water
  const snowMm = tables.wettable.snowMm[rowOf(tables.wettable, GROUND)]
  const melt = snowMm > 0 ? meltRate(surfaceTemperature(state, 0, false)) : 0
  const gain = tables.tiles.runoff[rowOf(tables.tiles, map.handle)]
  if (gain === 0 || state.weather.rainMmPerHour + melt + tables.cloud.count === 0) return
  const catchments = (water.catchments ??= findCatchments(water))
  if (catchments.length === 0) return
  const { hollow, columns, soaks } = catchments[clock.tick % catchments.length]
  if (hollow.amount === 0 && !map.hasWater) return
  const rain = openRainAt(state, map.x + (hollow.column + 0.5) * size) * (1 - air.snowShare)
  const hours = (catchments.length * Math.max(clock.pace, 0)) / (3600 * clock.tickRate)
  const cells = (gain * Math.max((rain + melt) * columns - soaks, 0) * hours) / (1000 * size)
  if (cells === 0) return
  meter(state, water, 'rainedCubicMeters', cells)
  if (hollow.amount + cells < hollow.capacity) addQuietly(state, water, hollow, cells)
  else meter(state, water, 'squeezedCubicMeters', spread(state, water, hollow, cells))
}
