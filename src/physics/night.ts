import { exp, log } from '../math/portable'

const LN_10 = log(10)

/** Stars brighter than a magnitude number 10^(power + slope × magnitude) over the whole sky: a fit to Hipparcos. */
export const STAR_COUNT_POWER = 0.68
export const STAR_COUNT_SLOPE = 0.505
const FAINTEST_STAR = 7.3
export const BRIGHTEST_STAR = -1.46

export function starsBrighterThan(magnitude: number): number {
  return Math.round(exp(LN_10 * (STAR_COUNT_POWER + STAR_COUNT_SLOPE * Math.min(magnitude, FAINTEST_STAR))))
}

/** The faintest star that a dark-adapted eye sees against a sky of this many cd/m² (Schaefer 1990). */
export function limitingMagnitude(skyNits: number): number {
  const perArcsecond = (-2.5 * log(Math.max(skyNits, 0.00017) / 108_000)) / LN_10
  return 7.93 - (5 * log(exp(LN_10 * (4.316 - perArcsecond / 5)) + 1)) / LN_10
}
