// Trails in the snow. They stay until they are far out of view, or the snow has gone.
import { List } from '../../../ecs/list'
import { addRow, removeRowInOrder } from '../../../ecs/table'
import { clamp } from '../../../math/scalar'
import { Wetness } from '../../../physics/balance'
import { SNOW_METERS_PER_MM } from '../../../physics/snow'
import { openWetnessAt, wetnessAt } from '../../../queries/ground'
import type { SnowState } from '../../../state/features'
import type { StageCapsule } from '../../../state/parts'

const MOST_PRINTS = 1500
const THINNEST_MM = 1
/** A foot this near the snow, or this far into a floor, is on it. In metres. */
const FOOT_REACH = 0.05

/** Prints are kept within this many half widths of the rain box from the camera. */
const KEPT_WITHIN = 6

const capsules = new List<StageCapsule>()
const wet = new Wetness()

function isPressed({ pools: { print } }: SnowState, x: number, y: number, z: number, radius: number): boolean {
  for (let row = print.count - 1; row >= 0; row--) {
    if (Math.abs(print.y[row] - y) > 2 * radius) continue
    if (Math.abs(print.x[row] - x) < 1.3 * radius && Math.abs(print.z[row] - z) < 0.7 * radius) return true
  }
  return false
}

/** Looks at a few in a tick. */
function forgetPrints(state: SnowState): void {
  const { print } = state.pools
  const { x, halfWidth } = state.rainBox
  const stride = Math.min(20, print.count)
  for (let row = print.count - 1 - (state.clock.tick % stride); row >= 0; row -= stride) {
    const isFar = Math.abs(print.x[row] - x) > KEPT_WITHIN * halfWidth
    if (isFar || openWetnessAt(state, print.x[row], wet).snowMm < THINNEST_MM / 2) removeRowInOrder(print, row)
  }
}

export function pressSnow(state: SnowState): void {
  const { stage, rainBox: box } = state
  const { print } = state.pools
  const { isTop } = state.view.projection
  forgetPrints(state)
  if (openWetnessAt(state, box.x, wet).snowMm < THINNEST_MM && state.pools.groundCell.count === 0) return
  stage.capsules.find(box.x - 2 * box.halfWidth, box.x + 2 * box.halfWidth, capsules)
  for (let i = 0; i < capsules.count; i++) {
    const capsule = capsules.items[i]
    const x = capsule.footX
    const radius = clamp(1.4 * capsule.radius, 0.05, 1)
    if (isTop && Math.abs(capsule.z - box.farZ) > 2 * (box.nearZ - box.farZ)) continue
    const planY = stage.plan?.floorY(x, capsule.footY + FOOT_REACH, capsule.z) ?? -Infinity
    const tiles = planY > -Infinity ? stage.plan : stage.level
    const floorY = Math.max(planY, stage.groundUnder(x, capsule.footY + FOOT_REACH))
    const y = tiles ? floorY : 0
    if (capsule.footY - floorY > FOOT_REACH + SNOW_METERS_PER_MM * openWetnessAt(state, x, wet).snowMm) continue
    if (isPressed(state, x, y, capsule.z, radius)) continue
    if ((tiles?.readFloor(wet) ?? wetnessAt(state, x, capsule.z, wet)).snowMm < THINNEST_MM) continue
    if (print.count === MOST_PRINTS) removeRowInOrder(print, 0)
    const row = addRow(print)
    print.x[row] = x
    print.y[row] = y
    print.z[row] = capsule.z
    print.radius[row] = radius
  }
}
