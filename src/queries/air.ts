// The air at a place, and along a way through it.
import { clamp, length3 } from '../math/scalar'
import { CLEAR_EXTINCTION, windShareAt } from '../physics/air'
import { edgeRamp, meanOfRamps, topRamp } from '../physics/fog'
import type { Way } from '../physics/shadow'
import { fallExtinction, snowShare } from '../physics/snow'
import type { State } from '../state/state'
import { isIndoors, rainThrough } from './cover'

/** Per metre: haze, rain and banks of fog together. */
export function extinctionAt(state: State, x: number, y: number, z: number): number {
  const { air, stage } = state
  if (isIndoors(state, x, y, z)) return CLEAR_EXTINCTION
  let extinction =
    air.haze + (stage.clouds.isEmpty ? air.rainExtinction : fallExtinction(rainThrough(state, x, y), air.snowShare))
  const height = y - stage.terrain.heightAt(x)
  for (let i = 0; i < stage.bankList.count; i++) {
    const bank = stage.bankList.items[i]
    extinction += bank.extinction * clamp(edgeRamp(bank, x, height, z), 0, 1) * clamp(topRamp(bank, height), 0, 1)
  }
  return extinction
}

/** The optical depth of the banks along a way. It takes the ground as straight between the way's ends. */
export function bankDepth({ stage: { bankList, terrain } }: State, way: Way): number {
  if (bankList.count === 0) return 0
  const { x, y, z, alongX, alongY, alongZ } = way
  const from = y - terrain.heightAt(x)
  const to = y + alongY - terrain.heightAt(x + alongX)
  let mean = 0
  for (let i = 0; i < bankList.count; i++) {
    const bank = bankList.items[i]
    const edgeTo = edgeRamp(bank, x + alongX, to, z + alongZ)
    mean += bank.extinction * meanOfRamps(edgeRamp(bank, x, from, z), edgeTo, topRamp(bank, from), topRamp(bank, to))
  }
  return mean * length3(alongX, alongY, alongZ)
}

/** The share of the wind 10 m up that blows at a point. */
export function windShare(state: State, x: number, y: number, z: number): number {
  return isIndoors(state, x, y, z) ? 0 : windShareAt(y - state.stage.terrain.heightAt(x))
}

/** The share of what falls that is snow, so far above the ground. */
export function snowShareAt({ weather }: State, height: number): number {
  return snowShare(weather.temperatureC - (weather.lapseCPerKm * Math.max(0, height)) / 1000, weather.humidity)
}
