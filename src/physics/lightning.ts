// A strike is a whole number, its key. All that it does follows from that.
import { chanceOf } from '../math/noise'
import { smoothstep } from '../math/scalar'

/** Strikes a minute within earshot of the heaviest storm. */
const MOST_PER_MINUTE = 9

export const GROUND_SHARE = 0.25

/** Each stroke dies away to 1/e in this time, and a whole strike is over in the second. */
export const STROKE_SECONDS = 0.035
export const STRIKE_SECONDS = 1

/** A practical curve. It takes unstable air and heavy rain, so a drizzle never strikes. */
export function strikesPerMinute(rainMmPerHour: number, convection: number, gustiness: number): number {
  return MOST_PER_MINUTE * smoothstep(3, 35, rainMmPerHour) * convection * convection * (0.5 + 0.5 * gustiness)
}

export function strokesOf(key: number): number {
  return 2 + Math.floor(3 * chanceOf(key, 0))
}

/** Seconds from the first stroke to a later one. They come 50 to 110 ms apart. */
export function strokeAt(key: number, stroke: number): number {
  return stroke === 0 ? 0 : strokeAt(key, stroke - 1) + 0.05 + 0.06 * chanceOf(key, stroke)
}

export function strokeStrength(key: number, stroke: number): number {
  return stroke === 0 ? 1 : 0.5 + 0.5 * chanceOf(key, 10 + stroke)
}

/** In m/s, in dry air (Laplace 1816). */
export function speedOfSound(temperatureC: number): number {
  return 331.3 * Math.sqrt(1 + temperatureC / 273.15)
}
