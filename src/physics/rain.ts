import { exp, log, pow } from '../math/portable'

export const GRAVITY = 9.81
export const LARGEST_DROP_MM = 6

const WATER_DENSITY = 998
const WATER_TENSION = 0.0728
const WATER_VISCOSITY = 0.001

/** Λ, per mm, of the drop size spectrum N(D) = 8000 exp(-ΛD) (Marshall and Palmer 1948). */
export function dropSizeSlope(rainMmPerHour: number): number {
  return 4.1 * pow(rainMmPerHour, -0.21)
}

/** Drops in a cubic metre of air that are wider than `smallestMm`. */
export function dropsPerCubicMeter(rainMmPerHour: number, smallestMm: number): number {
  if (rainMmPerHour <= 0) return 0
  const slope = dropSizeSlope(rainMmPerHour)
  return (8000 / slope) * exp(-slope * smallestMm)
}

/** The diameter of a drop picked from the air. The spectrum is cut where drops break up. */
export function sampleDropMm(slope: number, smallestMm: number, random: () => number): number {
  for (;;) {
    const diameterMm = smallestMm - log(1 - random()) / slope
    if (diameterMm <= LARGEST_DROP_MM) return diameterMm
  }
}

/**
 * Terminal speed in m/s (Atlas, Srivastava and Sekhon 1973).
 * That fit turns negative for the finest drops, so below 0.5 mm another takes over.
 */
export function fallSpeed(diameterMm: number): number {
  if (diameterMm <= 0) return 0
  if (diameterMm < 0.5) return 4.05 * diameterMm * (1 - exp(-12 * diameterMm))
  return 9.65 - 10.3 * exp(-0.6 * Math.min(diameterMm, 5.8))
}

export const EXTINCTION_POWER = 0.63

/** Extinction per metre: twice the cross-section of the whole spectrum. */
export function rainExtinction(rainMmPerHour: number): number {
  return 0.000365 * pow(Math.max(0, rainMmPerHour), EXTINCTION_POWER)
}

/** K = We^½ Re^¼ (Mundo, Sommerfeld and Tropea 1995). A drop splashes when K passes the surface's threshold. */
export function splashNumber(diameterMm: number, normalSpeed: number): number {
  const momentum = (WATER_DENSITY * normalSpeed * diameterMm) / 1000
  const weber = (momentum * normalSpeed) / WATER_TENSION
  return Math.sqrt(weber * Math.sqrt(momentum / WATER_VISCOSITY))
}
