// The air at a place, and along a way through it.
import { CLEAR_EXTINCTION, windShareAt } from '../physics/air'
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
  const hooks = state.kit.hooks.extinction
  for (let i = 0; i < hooks.length; i++) extinction = hooks[i](state, x, height, z, extinction)
  return extinction
}

/** What features add to the optical depth along a way, as fog does. */
export function addedDepth(state: State, way: Way): number {
  const hooks = state.kit.hooks.opticalDepth
  let depth = 0
  for (let i = 0; i < hooks.length; i++) depth += hooks[i](state, way)
  return depth
}

/** The share of the wind 10 m up that blows at a point. */
export function windShare(state: State, x: number, y: number, z: number): number {
  const { stage } = state
  if (isIndoors(state, x, y, z)) return 0
  return windShareAt(stage.heightOf(x, y)) * (stage.level?.windOpenness(x, y) ?? 1)
}

/** The share of what falls that is snow, so far above the ground. */
export function snowShareAt({ weather }: State, height: number): number {
  return snowShare(weather.temperatureC - (weather.lapseCPerKm * Math.max(0, height)) / 1000, weather.humidity)
}
