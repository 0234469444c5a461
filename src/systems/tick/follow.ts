import { aimCamera } from '../../commands/claims'
import { isFromAbove } from '../../components/camera'
import { rowOf } from '../../ecs/entities'
import { exp } from '../../math/portable'
import { clamp, mix } from '../../math/scalar'
import type { State } from '../../state/state'

/** Every claim follows its entity, so that one which comes back into force is already in the right place. */
export function follow(state: State): void {
  const { rig } = state
  if (!rig.isDriving) return
  for (let row = 0; row < state.pools.claim.count; row++) followEntity(state, row)
  if (rig.ticksLeft > 0) rig.ticksLeft--
  aimCamera(state)
}

function followEntity({ pools: { claim }, tables: { viewpoint }, stage, clock, camera }: State, row: number): void {
  const at = rowOf(viewpoint, claim.target[row])
  // Where it is drawn, so that the camera does not jump with a smooth move.
  const place = stage.placeOf(claim.target[row])
  const x = place.x + place.offset.x + viewpoint.x[at]
  const y = place.y + place.offset.y + viewpoint.y[at]
  const slackX = viewpoint.deadZoneWidth[at] / 2
  const slackY = viewpoint.deadZoneHeight[at] / 2
  const wantedX = clamp(clamp(claim.x[row], x - slackX, x + slackX), viewpoint.minX[at], viewpoint.maxX[at])
  const wantedY = clamp(claim.y[row], y - slackY, y + slackY)
  const ticks = viewpoint.followSeconds[at] * clock.tickRate
  const lag = ticks > 0.01 ? exp(-1 / ticks) : 0
  claim.x[row] = mix(wantedX, claim.x[row], lag)
  claim.y[row] = mix(wantedY, claim.y[row], lag)
  if (!isFromAbove(camera)) return
  const z = place.z + place.offset.z
  claim.z[row] = mix(clamp(claim.z[row], z - slackY, z + slackY), claim.z[row], lag)
}
