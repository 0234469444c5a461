import { exp, pow } from '../math/portable'
import { clamp, smoothstep } from '../math/scalar'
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

/** A drift is this many times as long as its wall is high, and the scoured stretch before the wall this many. */
export const LEE_LENGTHS = 3
export const SCOUR_LENGTHS = 6

/** The share of the snow that is taken from the foot of a wall. Twice that is heaped behind it, so none is lost. */
export const DEEPEST_SCOUR = 0.85
export const HIGHEST_HEAP = (DEEPEST_SCOUR * SCOUR_LENGTHS) / LEE_LENGTHS

/** A higher wall makes no longer a drift. */
export const TALLEST_WALL = 2
export const LONGEST_DRIFT = (SCOUR_LENGTHS + 1) * TALLEST_WALL

/** The snow round one wall. */
export class Drift {
  x = 0
  z = 0
  /** Of length 1. */
  windX = 0
  windZ = 0
  /** Of the wall, along the wind and across it. */
  halfAlong = 0
  halfAcross = 0
  height = 0
  strength = 0
}

/** From 0 to 1. It grows with the wind, and stops where the heap would top the wall. */
export function driftStrength(windSpeed: number, wallHeight: number, snowDepth: number): number {
  return clamp((wallHeight / snowDepth - 1) / HIGHEST_HEAP, 0, smoothstep(0, 6, windSpeed))
}

/** What a drift multiplies the snow at a place by. It has a twin in shaders/snow-map.glsl. */
export function driftGain(drift: Drift, x: number, z: number): number {
  const { windX, windZ, halfAlong, halfAcross, height } = drift
  const along = (x - drift.x) * windX + (z - drift.z) * windZ
  const across = Math.abs((z - drift.z) * windX - (x - drift.x) * windZ)
  const past = (Math.abs(along) - halfAlong) / height
  const shape =
    along > 0
      ? HIGHEST_HEAP * (1 - smoothstep(0, LEE_LENGTHS, past))
      : -DEEPEST_SCOUR * (1 - smoothstep(0, SCOUR_LENGTHS, past))
  const behind = 1 - smoothstep(0, height, across - halfAcross)
  return 1 + drift.strength * shape * behind * smoothstep(0, halfAlong + 0.15 * height, Math.abs(along))
}
