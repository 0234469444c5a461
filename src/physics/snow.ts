import { exp, pow } from '../math/portable'
import { clamp } from '../math/scalar'
import { rainExtinction } from './rain'

/** The widths of flakes, in mm. */
export const SMALLEST_FLAKE_MM = 2
export const LARGEST_FLAKE_MM = 10

/** The logistic curve never ends, so this much is cut from each end: mild rain has no flake in it. */
const TAILS = 0.005

/** The share of what falls that is snow (Jennings et al. 2018). The midpoint is a little above freezing. */
export function snowShare(temperatureC: number, humidity: number): number {
  const chance = 1 / (1 + exp(-10.04 + 1.41 * temperatureC + 9 * clamp(humidity, 0.1, 1)))
  return clamp((chance - TAILS) / (1 - 2 * TAILS), 0, 1)
}

/** Of a dry aggregate, in m/s (Locatelli and Hobbs 1974). */
export function flakeSpeed(widthMm: number): number {
  return 0.8 * pow(clamp(widthMm, SMALLEST_FLAKE_MM, LARGEST_FLAKE_MM), 0.16)
}

/** Per metre, from the rate as melted water (Stoelinga and Warner 1999). */
export function snowExtinction(mmPerHour: number): number {
  return mmPerHour > 0 ? 0.01036 * pow(mmPerHour / 3.6, 0.7776) : 0
}

/** Of rain and snow together. */
export function fallExtinction(mmPerHour: number, shareAsSnow: number): number {
  return rainExtinction(mmPerHour * (1 - shareAsSnow)) + snowExtinction(mmPerHour * shareAsSnow)
}

/** The share of a surface that so much snow hides. 2 cm of it, which melt to 2 mm, hide it all. */
export function snowCover(snowMm: number): number {
  return Math.min(1, Math.sqrt(snowMm / 2))
}

/** Fresh snow lies ten times as deep as the water that it melts to. */
export const SNOW_METERS_PER_MM = 0.01
