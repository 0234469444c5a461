// From above, a pixel does not say how high a lamp hangs. Without a `baseY`, that is guessed from what is there.

import { refreshStage } from '../../systems/tick/stage-build'
import { stateOf } from '../../world/surface'
import type { Core } from '../core'
import type { Point } from '../types'

/** All in metres. */
export const SHELTER_HEIGHT = 2.5
const USUAL_HEIGHT = 1.2
const HIGHEST = 5
/** A lamp is this far before the wall or the body that carries it. */
const AHEAD = 0.35
const STEP = 0.125

/** How high a lamp hangs that shows over a point of the ground: before the wall that it is painted on, or short of the next. */
function heightOver(core: Core<unknown, unknown>, x: number, z: number): number {
  const state = stateOf(core.world)
  refreshStage(state)
  const { plan } = state.stage
  if (!plan) return USUAL_HEIGHT
  const isPainted = (height: number): boolean => plan.coverY(x, z + height) > 0 && !plan.isIndoors(x, 0, z + height)
  let height = 0
  if (isPainted(0)) {
    while (height < HIGHEST && isPainted(height)) height += STEP
    return height + AHEAD
  }
  while (height < USUAL_HEIGHT && !plan.isSolid(x, 0, z + height + AHEAD)) height += STEP
  return Math.max(height, STEP)
}

/** The row of the ground under what shows at a pixel. */
export function rowUnder<Followed>(
  core: Core<unknown, Followed>,
  { x, y }: Point,
  follow: Followed | undefined,
): number {
  const { space, host, scroll } = core
  const { pixelsPerMeter, down } = space
  const bounds = follow && host.boundsOf(follow)
  const overFeet = bounds && bounds.height > 0 ? (down * (space.bottomOf(bounds) + scroll.y - y)) / pixelsPerMeter : -1
  const height = overFeet >= 0 ? overFeet + AHEAD : heightOver(core, x / pixelsPerMeter, space.depthOf(y))
  return y + down * height * pixelsPerMeter
}
