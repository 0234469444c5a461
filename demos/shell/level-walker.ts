// Walks to and fro on a level's floor. A capsule that is dragged cuts a trail, so each foot is lifted and put down.
import type { World } from 'wetlight'
import { POSES } from '../art/platformer-hero'
import { rewindable } from './rewindable'

const SPEED = 1.3
const STRIDE_METERS = 1.1
const REST_TICKS = 150

export function addWalker(world: World, turns: { left: number; right: number }): void {
  const own = rewindable(world, { x: world.get('walker').position.x, facing: 1, meters: 0, ticksToRest: 0 })

  function walk(): string {
    own.x += (own.facing * SPEED) / world.tickRate
    own.meters += SPEED / world.tickRate
    if (own.facing > 0 ? own.x > turns.right : own.x < turns.left) own.ticksToRest = REST_TICKS
    world.move('walker', own.x, 0, 0)
    const strides = own.meters / STRIDE_METERS
    const step = (2 * strides) % 1
    world.move('foot', own.x + own.facing * (0.5 - step) * (STRIDE_METERS / 2), step > 0.8 ? 0.5 : 0, 0)
    return `walk-${Math.floor(strides * POSES.walk.length) % POSES.walk.length}`
  }

  function rest(): string {
    if (--own.ticksToRest === 0) own.facing = -own.facing
    return `idle-${(own.ticksToRest >> 4) % POSES.idle.length}`
  }

  world.on('tick', () => {
    const frame = own.ticksToRest > 0 ? rest() : walk()
    world.set('walker', { sprite: { frame, flipX: own.facing < 0 } })
  })
}
