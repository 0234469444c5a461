import { exp, log } from '../math/portable'
import { clamp } from '../math/scalar'

/** -ln of the 2 % contrast at which a dark thing is lost (Koschmieder 1924). */
const CONTRAST_DEPTH = 3.912
const CLEAR_VISIBILITY = 20_000
const SATURATED_VISIBILITY = 200
const MIST_HUMIDITY = 0.9

/** Metres one can see, from extinction per metre. */
export function visibility(extinction: number): number {
  return CONTRAST_DEPTH / extinction
}

export const CLEAR_EXTINCTION = CONTRAST_DEPTH / CLEAR_VISIBILITY

/** Mist lies this deep, in metres, for what it takes from the sun and the sky. */
export const MIST_DEPTH = 60

/** Extinction per metre, from the metres one can see. */
export function extinctionOf(meters: number): number {
  return CONTRAST_DEPTH / meters
}

/** Extinction per metre of clear air, and of the mist that forms as it nears saturation. A practical curve. */
export function hazeExtinction(humidity: number): number {
  const mist = Math.max(0, humidity - MIST_HUMIDITY) / (1 - MIST_HUMIDITY)
  return CONTRAST_DEPTH * (1 / CLEAR_VISIBILITY + (mist * mist * mist) / SATURATED_VISIBILITY)
}

/** Saturation pressure over water or ice (Magnus form; Alduchov and Eskridge 1996), clamped to the fits' ranges. */
export function vaporPressureKpa(temperatureC: number, over: 'water' | 'ice' = 'water'): number {
  if (over === 'ice') {
    const t = clamp(temperatureC, -80, 0)
    return 0.61121 * exp((22.587 * t) / (t + 273.86))
  }
  const t = clamp(temperatureC, -40, 50)
  return 0.61094 * exp((17.625 * t) / (t + 243.04))
}

/** From open water (Penman 1956), with the wind taken 2 m up. Negative is dew. */
export function evaporationMmPerHour(surfaceC: number, airC: number, humidity: number, windSpeed: number): number {
  return ((1.313 + 1.381 * windSpeed) * (vaporPressureKpa(surfaceC) - humidity * vaporPressureKpa(airC))) / 24
}

export const ROUGHNESS_LENGTH = 0.03
const LOG_AT_10_M = log(10 / ROUGHNESS_LENGTH)

/** The wind at a height over the wind at 10 m: Prandtl's log profile over open ground, which holds up to 100 m. */
export function windShareAt(height: number): number {
  return log(clamp(height, ROUGHNESS_LENGTH, 100) / ROUGHNESS_LENGTH) / LOG_AT_10_M
}

/** One step of a gust with variance 1 (Ornstein-Uhlenbeck). Exact for any step; `noise` is standard normal. */
export function gustStep(gust: number, seconds: number, memorySeconds: number, noise: number): number {
  const kept = exp(-seconds / memorySeconds)
  return kept * gust + Math.sqrt(1 - kept * kept) * noise
}
