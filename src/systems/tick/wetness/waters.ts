// Puddles, ponds and films.
import { clamp } from '../../../math/scalar'
import { PUDDLE_CATCHMENT, PUDDLE_SEEP_MM_PER_HOUR } from '../../../physics/balance'
import { rainAt } from '../../../queries/cover'
import { capacityOf, kindOf } from '../../../queries/water'
import type { StageWater } from '../../../state/parts'
import type { State } from '../../../state/state'
import type { Ledger } from './turns'

function gainMmPerHour(state: State, row: number): number {
  const { water } = state.tables
  const { x, z, level } = state.stage.waters.byHandle.get(water.entity[row]) as StageWater
  const rain = rainAt(state, x, Math.max(level, state.stage.terrain.heightAt(x)) + 0.02, z)
  const gain =
    kindOf(water, row) === 'puddle'
      ? PUDDLE_CATCHMENT * rain * (1 - state.air.snowShare) - PUDDLE_SEEP_MM_PER_HOUR
      : rain
  return gain - state.air.evaporationMmPerHour
}

export const WATERS: Ledger = {
  rowsPerTick: 64,
  rowsOf: (state) => state.tables.water,
  settle(state, row) {
    const { water } = state.tables
    water.waterMm[row] = kindOf(water, row) === 'pond' || gainMmPerHour(state, row) > 0 ? capacityOf(water, row) : 0
  },
  soak(state, row, hours) {
    const { water } = state.tables
    water.waterMm[row] = clamp(water.waterMm[row] + gainMmPerHour(state, row) * hours, 0, capacityOf(water, row))
  },
}
