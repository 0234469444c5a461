// The part of the ground that the plan covers: the frame and a margin, on a lattice that is fixed to the world.

import { vec4 } from 'gl-matrix'
import type { Sight } from '../../gather/sight'

export const PLAN_LOOK = {
  /** Shadows come from this far outside the frame, in metres. */
  PLAN_MARGIN: 12,
  /** Heights are kept as shares of this, so that a target of bytes can hold them. */
  PLAN_METERS: 32,
  PLAN_CEILING: 32,
  /** So many things along each line from a lamp cast shadows. */
  PLAN_BOXES: 4,
  /** The height that marks a painted top which shows no front. */
  FLAT_TOP: -0.02,
}

/** The frame's longer side gets at most so many texels, and the area moves by so many at a time. */
const MOST_TEXELS = 640
const STEP_TEXELS = 64
/** Zoomed far in, the margin alone would be too many. In metres. */
const FINEST_TEXEL = 1 / 32

export class PlanArea {
  /** In metres, in the world. */
  x = 0
  z = 0
  width = 0
  length = 0
  texel = 0

  /** Returns whether it has changed. */
  fit(sight: Sight): boolean {
    const side = 2 * Math.max(sight.halfWidth, sight.halfHeight)
    const wanted = Math.max(side / Math.min(MOST_TEXELS, Math.max(sight.width, sight.height)), FINEST_TEXEL)
    const texel = 2 ** Math.ceil(Math.log2(wanted) - 0.01)
    const step = STEP_TEXELS * texel
    const reachX = sight.halfWidth + PLAN_LOOK.PLAN_MARGIN
    const reachZ = sight.halfHeight + PLAN_LOOK.PLAN_MARGIN
    const x = Math.floor((sight.x - reachX) / step) * step
    const z = Math.floor((-sight.y - reachZ) / step) * step
    const width = Math.ceil((2 * reachX) / step + 1) * step
    const length = Math.ceil((2 * reachZ) / step + 1) * step
    if (x === this.x && z === this.z && width === this.width && length === this.length && texel === this.texel)
      return false
    this.x = x
    this.z = z
    this.width = width
    this.length = length
    this.texel = texel
    return true
  }

  write(sight: Sight, out: Float32Array): void {
    vec4.set(out, this.x - sight.x, this.z, this.width, this.length)
  }
}
