import { followClimate } from '../../../commands/climate'
import { keyOf } from '../../../math/noise'
import { normal } from '../../../math/random'
import { length2, smoothstep } from '../../../math/scalar'
import { evaporationMmPerHour, extinctionOf, gustStep, hazeExtinction, windShareAt } from '../../../physics/air'
import { fallExtinction, snowShare } from '../../../physics/snow'
import type { State } from '../../../state/state'
import { refreshSky } from './sky'

const GUST_MEMORY_SECONDS = 2.5

/** Standard deviations at a gustiness of 1, as shares of the mean wind. */
const GUST_ALONG = 0.5
const GUST_ACROSS = 0.25

/** How far daylight warms a wet surface above the air. */
const WARMING_C_PER_LUX = 12 / 100_000

const NIGHT_CHILL_C = 5
const FROST_BELOW_C = 6

const WIND_SHARE_AT_2_M = windShareAt(2)

/** Moves the gusts and the sun on, and works out the air that later systems read. */
export function weather(state: State): void {
  const { weather, sky, clock, air } = state
  const seconds = 1 / clock.tickRate
  weather.gustAlong = gustStep(weather.gustAlong, seconds, GUST_MEMORY_SECONDS, normal(state.random.weather))
  weather.gustAcross = gustStep(weather.gustAcross, seconds, GUST_MEMORY_SECONDS, normal(state.random.weather))
  clock.worldSeconds += seconds * clock.pace
  if (sky.followsClock) sky.utc += 1000 * seconds * clock.pace
  followClimate(state)
  refreshAir(state)
  weather.driftX += air.windX * seconds
  weather.driftZ += air.windZ * seconds
}

export function refreshAir(state: State): void {
  const { weather, air } = state
  const along = 1 + weather.gustiness * GUST_ALONG * weather.gustAlong
  const across = weather.gustiness * GUST_ACROSS * weather.gustAcross
  air.windX = weather.windX * along - weather.windZ * across
  air.windZ = weather.windZ * along + weather.windX * across
  air.haze =
    weather.hazeVisibility > 0 ? extinctionOf(Math.max(0.1, weather.hazeVisibility)) : hazeExtinction(weather.humidity)
  air.snowShare = snowShare(weather.temperatureC, weather.humidity)
  air.rainExtinction = fallExtinction(weather.rainMmPerHour, air.snowShare)
  air.key = keyOf(state.clock.seed)
  refreshSky(state)
  air.evaporationMmPerHour = evaporationOf(state, 0, false)
}

/** Under a clear, calm night sky a surface falls below the air. That is reckoned only where it can bring frost. */
function nightChill({ cloudCover, windX, windZ, temperatureC }: State['weather'], lux: number): number {
  if (temperatureC >= FROST_BELOW_C) return 0
  const calm = 1 - smoothstep(0.5, 4, length2(windX, windZ))
  const cold = Math.min(1, (FROST_BELOW_C - temperatureC) / 2)
  return NIGHT_CHILL_C * (1 - cloudCover) * calm * cold * (1 - smoothstep(100, 5000, lux))
}

/** Of a surface that is warmer than the air by itself. Indoors has neither sun nor wind. */
export function surfaceTemperature({ weather, sky }: State, warmthC: number, isIndoors: boolean): number {
  return weather.temperatureC + warmthC + (isIndoors ? 0 : sky.lux * WARMING_C_PER_LUX - nightChill(weather, sky.lux))
}

/** In mm/h, from such a surface. */
export function evaporationOf(state: State, warmthC: number, isIndoors: boolean): number {
  const { weather } = state
  const surfaceC = surfaceTemperature(state, warmthC, isIndoors)
  const breeze = isIndoors ? 0 : length2(weather.windX, weather.windZ) * WIND_SHARE_AT_2_M
  return evaporationMmPerHour(surfaceC, weather.temperatureC, weather.humidity, breeze)
}
