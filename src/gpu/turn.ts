// How a host has turned and mirrored a normal map, as one number from 0 to 1 that fits in a byte of a tint.
// `turnedNormal` in shaders/lib/picture.glsl reads it.
import type { ReadonlyMat2 } from 'gl-matrix'

export const TURN = {
  NO_TURN: 0.25,
  /** Its parts are turned differently, so each pixel has its own code. */
  MIXED_TURNS: -1,
  /** There is no normal map, so nothing need be read. */
  NO_RELIEF: -2,
  /** Each half of the range spans this angle. It is more than a whole turn, which keeps codes clear of the halves' ends. */
  TURN_RADIANS: 2.5 * Math.PI,
}

/** Of a transform whose y runs down the screen. Stretch and skew count by the rotation that is nearest to them. */
export function turnCodeOf(transform: ReadonlyMat2): number {
  const side = Math.sign(transform[0] * transform[3] - transform[1] * transform[2]) || 1
  const angle = Math.atan2(transform[2] - side * transform[1], side * transform[0] + transform[3])
  return TURN.NO_TURN + (side < 0 ? 0.5 : 0) + angle / TURN.TURN_RADIANS / 2
}
