// A card stands for a thing that has a body. So it is turned and tilted for each light, to cast the shadow that the body would.
import { clamp, length2, length3, smoothstep } from '../../../math/scalar'
import type { Vector } from '../../../world/types'
import type { Card } from './cards'

/** A round thing's card turns toward a light that is farther round than this, in radians. Until then its shadow begins at its feet. */
const STEEPEST_LIGHT = 0.87
/** Within this sine of a card's own plane, the shadow of a light before it fades into that of one behind it. */
const CROSSING = 0.12

/** `side` is 1 for the shadow of a light before the card, and -1 for that of one behind it. */
export function weightFrom({ x, y, z }: Vector, side: number): number {
  return smoothstep(-CROSSING, 0, (side * z) / (length3(x, y, z) || 1))
}

/** Writes the plane's normal, whose part along x and z is of length 1, and its weight with the sign of its side. */
export function writePlane(card: Card, toLight: Vector, side: number, data: Float32Array, at: number): void {
  const { x, y, z } = toLight
  const bearing = Math.atan2(x, side * z)
  const levelness = smoothstep(0, 0.4, length2(x, z) / (length3(x, y, z) || 1))
  const angle = card.turn * levelness * (bearing - clamp(bearing, -STEEPEST_LIGHT, STEEPEST_LIGHT))
  const facingX = Math.sin(angle)
  const facingZ = side * Math.cos(angle)
  // Under a steep light it leans away, so that its shadow is never shorter than the thing is deep.
  const run = Math.max(x * facingX + z * facingZ, 0) / Math.max(y, 1e-3)
  data[at] = facingX
  data[at + 1] = length2(run, card.depth) - run
  data[at + 2] = facingZ
  data[at + 3] = side * weightFrom(toLight, side)
}
