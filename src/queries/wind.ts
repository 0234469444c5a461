// Gusts that travel: a pattern that is fixed in the air, and so passes along the street at the wind's own speed.
import { valueNoise } from '../math/noise'
import type { State } from '../state/state'

/** From a lull to the next gust is about this far. */
export const GUST_METERS = 7

/** At a gustiness of 1, the pattern adds or takes at most half of this share of the wind. */
export const GUST_RANGE = 0.7

/** The wind at x over `air.windX` and `air.windZ`. Its mean is 1. */
export function gustAt({ weather, air }: State, x: number): number {
  if (weather.gustiness === 0) return 1
  const pattern = valueNoise((x - weather.driftX) / GUST_METERS, (air.key & 255) - weather.driftZ / GUST_METERS, 0)
  return 1 + weather.gustiness * GUST_RANGE * (pattern - 0.5)
}
