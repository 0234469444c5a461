// Puddles, ponds and films.
import { clamp } from '../../../math/scalar'
import {
  FREEZE_MM_PER_HOUR,
  HOURS_FROZEN,
  PUDDLE_CATCHMENT,
  PUDDLE_SEEP_MM_PER_HOUR,
  Wetness,
  frozenUnder,
  meltRate,
} from '../../../physics/balance'
import { isIndoors, rainAt } from '../../../queries/cover'
import { openWetnessAt } from '../../../queries/ground'
import { capacityOf, kindOf, liesOnGround } from '../../../queries/water'
import type { StageWater } from '../../../state/parts'
import type { State } from '../../../state/state'
import { evaporationOf, surfaceTemperature } from '../weather'
import type { Ledger } from './turns'

const SAMPLES = 4

const ground = new Wetness()

/** The mean along its width, so that one umbrella does not cut a whole pond off from the rain. */
function rainOnWater(state: State, { x, z, level, halfWidth }: StageWater): number {
  let rain = 0
  for (let i = 0; i < SAMPLES; i++) {
    const atX = x + halfWidth * ((2 * i + 1) / SAMPLES - 1)
    rain += rainAt(state, atX, Math.max(level, state.stage.lowestBetween(atX, atX)) + 0.02, z)
  }
  return rain / SAMPLES
}

/** What runs in from the snow round it, or else from the flakes that melt as they land. */
function meltwater(state: State, staged: StageWater, snowfall: number): number {
  const melt = meltRate(surfaceTemperature(state, 0, false))
  const isInSnow = melt > 0 && liesOnGround(staged) && openWetnessAt(state, staged.x, ground).snowMm > 0
  return isInSnow ? melt : Math.min(melt, snowfall)
}

function gainMmPerHour(state: State, row: number): number {
  const { water } = state.tables
  const staged = state.stage.waters.byHandle.get(water.entity[row]) as StageWater
  const rain = rainOnWater(state, staged)
  const snowfall = rain * state.air.snowShare
  const isInside = isIndoors(state, staged.x, staged.level, staged.z)
  const liquid = rain - snowfall + (isInside ? 0 : meltwater(state, staged, snowfall))
  const gain = kindOf(water, row) === 'puddle' ? PUDDLE_CATCHMENT * liquid - PUDDLE_SEEP_MM_PER_HOUR : rain
  if (water.iceMm[row] > 0 && water.settled[row]) return 0 // a lid of ice keeps it as it is
  return gain - (isInside ? evaporationOf(state, 0, true) : state.air.evaporationMmPerHour)
}

/** Of open water. Below zero, it thaws. */
function freezingMmPerHour(state: State, row: number): number {
  const { x, level, z } = state.stage.waters.byHandle.get(state.tables.water.entity[row]) as StageWater
  return -FREEZE_MM_PER_HOUR * surfaceTemperature(state, 0, isIndoors(state, x, level, z))
}

export const WATERS: Ledger = {
  rowsPerTick: 64,
  rowsOf: (state) => state.tables.water,
  settle(state, row) {
    const { water } = state.tables
    water.waterMm[row] = kindOf(water, row) === 'pond' || gainMmPerHour(state, row) > 0 ? capacityOf(water, row) : 0
    water.iceMm[row] = clamp(frozenUnder(0, freezingMmPerHour(state, row) * HOURS_FROZEN), 0, water.waterMm[row])
  },
  soak(state, row, hours) {
    const { water } = state.tables
    water.waterMm[row] = clamp(water.waterMm[row] + gainMmPerHour(state, row) * hours, 0, capacityOf(water, row))
    const frozen = frozenUnder(water.iceMm[row], freezingMmPerHour(state, row) * hours)
    water.iceMm[row] = clamp(water.iceMm[row] + frozen, 0, water.waterMm[row])
  },
}
