// Banks of fog. These functions have twins in shaders/lib/fog.glsl.
import { clamp } from '../math/scalar'

export const MOST_BANKS = 8

/** Fog scatters light onward more than it stops it, so a lamp lights through far more of it than the eye sees through. */
export const FOG_BACKSCATTER = 0.35

export function fogTransmittance(opticalDepth: number): number {
  return 1 / (1 + FOG_BACKSCATTER * opticalDepth)
}

/**
 * Its density is the product of two ramps from 0 to 1, one past its edge and one under its top. Each is linear in x,
 * in the height above the ground and in z.
 */
export interface Bank {
  /** Per metre, where it is full. */
  extinction: number
  /** The edge's ramp is `edgeX (x - x0) + edgeY height + edgeZ z + edgeAt`. */
  x: number
  edgeX: number
  edgeY: number
  edgeZ: number
  edgeAt: number
  /** The top's ramp is `(top - height) / softness`. */
  top: number
  softness: number
}

export function edgeRamp(bank: Bank, x: number, height: number, z: number): number {
  return bank.edgeX * (x - bank.x) + bank.edgeY * height + bank.edgeZ * z + bank.edgeAt
}

export function topRamp(bank: Bank, height: number): number {
  return (bank.top - height) / bank.softness
}

/** The share of the way at which a ramp that runs from one value to another has a third. */
function crossing(from: number, to: number, value: number): number {
  return clamp((value - from) / (Math.abs(to - from) < 1e-9 ? 1e-9 : to - from), 0, 1)
}

/**
 * The mean of the product of two ramps over a way, given their unclamped values at its ends. Between the places where
 * one of them bends, the product is a parabola, for which Simpson's rule is exact.
 */
export function meanOfRamps(edgeFrom: number, edgeTo: number, topFrom: number, topTo: number): number {
  if (Math.max(edgeFrom, edgeTo) <= 0 || Math.max(topFrom, topTo) <= 0) return 0
  const edgeEnd = crossing(edgeFrom, edgeTo, 0)
  const topEnd = crossing(topFrom, topTo, 0)
  const first = Math.max(edgeFrom < 0 ? edgeEnd : 0, topFrom < 0 ? topEnd : 0)
  const last = Math.max(first, Math.min(edgeTo < 0 ? edgeEnd : 1, topTo < 0 ? topEnd : 1))
  const edgeFull = clamp(crossing(edgeFrom, edgeTo, 1), first, last)
  const topFull = clamp(crossing(topFrom, topTo, 1), first, last)
  let mean = 0
  let from = first
  for (let piece = 0; piece < 3; piece++) {
    const to = piece === 0 ? Math.min(edgeFull, topFull) : piece === 1 ? Math.max(edgeFull, topFull) : last
    const edgeA = clamp(edgeFrom + (edgeTo - edgeFrom) * from, 0, 1)
    const edgeB = clamp(edgeFrom + (edgeTo - edgeFrom) * to, 0, 1)
    const topA = clamp(topFrom + (topTo - topFrom) * from, 0, 1)
    const topB = clamp(topFrom + (topTo - topFrom) * to, 0, 1)
    mean += ((to - from) * (edgeA * topA + (edgeA + edgeB) * (topA + topB) + edgeB * topB)) / 6
    from = to
  }
  return mean
}
