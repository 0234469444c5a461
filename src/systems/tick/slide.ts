// Lets the offsets of smooth moves die away, and hands them to the places that the picture reads.
import { offsetShare } from '../../commands/slides'
import { removeRow } from '../../ecs/table'
import type { Place } from '../../state/stage'
import type { State } from '../../state/state'

export function slide(state: State): void {
  const pool = state.pools.slide
  for (let row = pool.count - 1; row >= 0; row--) if (--pool.ticksLeft[row] <= 0) removeRow(pool, row)
  placeSlides(state)
}

export function placeSlides(state: State): void {
  const { sliding, stage } = state
  const pool = state.pools.slide
  for (let i = 0; i < sliding.count; i++) {
    const { offset } = sliding.items[i]
    shift(state, sliding.items[i], -offset.x, -offset.y, -offset.z)
  }
  sliding.clear()
  for (let row = 0; row < pool.count; row++) {
    const left = offsetShare(state, pool.ticksLeft[row])
    const place = stage.placeOf(pool.target[row])
    shiftFamily(state, place, pool.offsetX[row] * left, pool.offsetY[row] * left, pool.offsetZ[row] * left)
  }
}

function shiftFamily(state: State, place: Place, x: number, y: number, z: number): void {
  state.sliding.push(place)
  shift(state, place, x, y, z)
  for (let i = 0; i < place.children.length; i++) shiftFamily(state, place.children[i], x, y, z)
}

/** Inside a tick the change counts as motion too. That cancels the jump, and smooths the slide between ticks. */
function shift({ stepping, clock }: State, place: Place, x: number, y: number, z: number): void {
  const { offset, motion } = place
  offset.x += x
  offset.y += y
  offset.z += z
  if (!stepping) return
  if (place.movedInTick !== clock.tick) motion.x = motion.y = motion.z = motion.scale = motion.rotationDeg = 0
  place.movedInTick = clock.tick
  motion.x += x
  motion.y += y
  motion.z += z
}
