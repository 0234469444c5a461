// Feet and wheels make waves. This only feeds the picture, so it draws no random number and writes no table.
import { List } from '../../../ecs/list'
import { length2 } from '../../../math/scalar'
import { standingWaterAt } from '../../../queries/water'
import { Dent } from '../../../state/dents'
import type { StageCapsule } from '../../../state/parts'
import type { State } from '../../../state/state'

/** A capsule dents the water as it comes in, and again after each such way through it. */
const STRIDE = 0.16
const DEEPEST_WADING = 2
const STEP_MM = 16

const capsules = new List<StageCapsule>()
const dent = Object.assign(new Dent(), { depthMm: STEP_MM })

export function wade(state: State): void {
  const { stage, rainBox: box, dents, clock } = state
  if (stage.waters.isEmpty) return
  stage.capsules.find(box.x - box.halfWidth, box.x + box.halfWidth, capsules)
  for (let i = 0; i < capsules.count; i++) {
    const capsule = capsules.items[i]
    const x = capsule.footX
    const water = standingWaterAt(state, x, capsule.footY, capsule.z, DEEPEST_WADING)
    const isResting = capsule.isWading && length2(x - capsule.wadedX, capsule.z - capsule.wadedZ) < STRIDE
    capsule.isWading = water !== undefined
    if (!water || isResting) continue
    dent.water = water.handle
    dent.x = capsule.wadedX = x
    dent.z = capsule.wadedZ = capsule.z
    dent.radius = capsule.radius
    if (clock.tick > 0) dents.add(clock.tick + 1, dent)
  }
}
