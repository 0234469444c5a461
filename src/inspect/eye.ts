import { refresh } from '../systems/tick/schedule'
import { openEye } from '../systems/tick/stage-build/eye'
import { buildView } from '../systems/tick/stage-build/view'
import { stateOf } from '../world/surface'
import type { World } from '../world/types'

/** The eye adapts only as ticks go by, so a paused night that is turned to noon would stay white. */
export function adaptEyeAtOnce(world: World): void {
  const state = stateOf(world)
  refresh(state)
  buildView(state)
  openEye(state)
}
