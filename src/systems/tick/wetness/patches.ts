// The ground under each shelter, and the water that its roof sheds.
import { exp } from '../../../math/portable'
import { Wetness, settle, soak } from '../../../physics/balance'
import { isCovered } from '../../../queries/cover'
import { footprintOf } from '../../../queries/footprints'
import { mixWetness, openWetnessAt, readWetness, wetnessAt } from '../../../queries/ground'
import type { StageBarrier } from '../../../state/parts'
import type { State } from '../../../state/state'
import { exposeGround, rainOnRoof } from './surfaces'
import { type Ledger, writeWetness } from './turns'

/** A roof sheds as much as it gets within seconds, and goes on for minutes after the rain. */
const RISING_HOURS = 5 / 3600
const FALLING_HOURS = 200 / 3600

const WIDEST_UMBRELLA = 2

/** Snow blows in under what is lower. */
const LOWEST_SNOW_ROOF = 1

const wet = new Wetness()
const beneath = new Wetness()

/** What an edge sheds after so many hours of this rain. */
export function shedAfter(shed: number, rain: number, hours: number): number {
  const lag = shed - rain
  return rain + (Math.abs(lag) < 1e-4 ? 0 : lag * exp(-hours / (lag > 0 ? FALLING_HOURS : RISING_HOURS)))
}

function shelterOf({ stage, tables }: State, row: number): StageBarrier {
  return stage.shelters.byHandle.get(tables.shelter.entity[row]) as StageBarrier
}

function isUnderRoof(state: State, { place, top }: StageBarrier): boolean {
  return isCovered(state, place.x, top + 0.02, place.z)
}

function store(state: State, row: number): void {
  const { shelter } = state.tables
  const barrier = shelterOf(state, row)
  const { top, isIndoor } = barrier
  const footprint = footprintOf(state, barrier)
  const isLow = !isIndoor && top - state.stage.terrain.heightAt(footprint.x) < LOWEST_SNOW_ROOF
  if (isLow) wet.snowMm = openWetnessAt(state, footprint.x, beneath).snowMm
  writeWetness(shelter, row, wet)
  shelter.patchX[row] = footprint.x
  shelter.patchZ[row] = footprint.z
}

export const PATCHES: Ledger = {
  rowsPerTick: 16,
  rowsOf: (state) => state.tables.shelter,
  settle(state, row) {
    const barrier = shelterOf(state, row)
    const { x, z, isRound, halfWidth } = footprintOf(state, barrier)
    // A roof that comes into the level has always stood there. An umbrella has just been opened.
    if (isRound && state.clock.tick > 0) wetnessAt(state, x, z, wet, barrier.handle)
    else if (isRound && halfWidth < WIDEST_UMBRELLA / 2 && !isUnderRoof(state, barrier)) openWetnessAt(state, x, wet)
    else settle(wet, exposeGround(state, 0, barrier.isIndoor))
    store(state, row)
    state.tables.shelter.shedMmPerHour[row] = rainOnRoof(state, barrier) * (1 - state.air.snowShare)
  },
  soak(state, row, hours) {
    const { shelter } = state.tables
    const barrier = shelterOf(state, row)
    const { x, z, halfWidth, halfLength } = footprintOf(state, barrier)
    soak(readWetness(shelter, row, wet), exposeGround(state, 0, barrier.isIndoor), hours)
    // As it moves, it comes over ground that the rain has had, or that another roof has kept dry.
    const moved = Math.abs(x - shelter.patchX[row]) / halfWidth + Math.abs(z - shelter.patchZ[row]) / halfLength
    if (moved > 0) mixWetness(wet, wetnessAt(state, x, z, beneath, barrier.handle), Math.min(1, moved))
    store(state, row)

    const rain = rainOnRoof(state, barrier) * (1 - state.air.snowShare)
    shelter.shedMmPerHour[row] = shedAfter(shelter.shedMmPerHour[row], rain, hours)
  },
}
