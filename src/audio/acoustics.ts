// Formulas of hearing. The inverse distance and Doppler's are physics; the rest are practical choices.
import { clamp, smoothstep } from '../math/scalar'

/** A low-pass filter here takes nothing that matters. */
export const OPEN_HZ = 16_000

/** Air takes the treble first: the cutoff is 3.5 kHz after 100 m, and 700 Hz after a kilometre. */
export function airCutoffHz(meters: number): number {
  return OPEN_HZ / (1 + meters / 15) ** 0.75
}

/** Takes a cutoff a share of the way down to another, in octaves. It never raises it. */
export function dulled(hz: number, dullestHz: number, share: number): number {
  return hz * Math.min(1, dullestHz / hz) ** share
}

/** Pressure falls as the inverse of distance. The last quarter of the range eases it to nothing. */
export function distanceGain(meters: number, radius: number, range: number): number {
  return (radius / Math.max(radius, meters)) * (1 - smoothstep(0.75 * range, range, meters))
}

/** Each speed is toward the other party. They are held to half of sound's, so that the shift stays finite. */
export function dopplerRate(soundSpeed: number, earSpeed: number, sourceSpeed: number): number {
  const most = soundSpeed / 2
  return (soundSpeed + clamp(earSpeed, -most, most)) / (soundSpeed - clamp(sourceSpeed, -most, most))
}

/** From 0 to 1. Power follows the amount while that is small, and is half of its most at `half`. */
export function levelOf(amount: number, half: number): number {
  return Math.sqrt(amount / (amount + half))
}
