// Moves a figure to and fro along x, over whatever ground there is.
import type { Description, World } from 'wetlight'
import { GAIT } from '../art/sizes'
import { walker } from '../rainy-night/scenario'
import { face, pose } from '../rainy-night/walker'
import { rewindable } from './rewindable'

export interface Stroll {
  name: string
  /** In m/s. */
  speed: number
  /** It goes to each x in turn, waits there, and after the last starts again. */
  stops: { x: number; seconds: number }[]
  /** Called in each tick with the metres gone since it last stood, and 1 or -1. By default it only turns round. */
  animate?(meters: number, facing: number): void
}

export function addStroller(world: World, { name, speed, stops, animate }: Stroll): void {
  const { z } = world.get(name).position
  const step = speed / world.tickRate
  const { x } = world.get(name).position
  const own = rewindable(world, { x, next: 0, meters: 0, ticksToWait: 0, facing: 1 })

  world.on('tick', () => {
    const ahead = stops[own.next].x - own.x
    if (own.ticksToWait > 0) own.ticksToWait--
    else if (Math.abs(ahead) < step) {
      own.ticksToWait = stops[own.next].seconds * world.tickRate
      own.next = (own.next + 1) % stops.length
      own.meters = 0
    } else {
      own.facing = Math.sign(ahead)
      own.x += own.facing * step
      own.meters += step
      world.move(name, own.x, world.groundAt(own.x, z).y, z)
    }
    if (animate) animate(own.meters, own.facing)
    else world.set(name, { sprite: { flipX: own.facing < 0 } })
  })
}

/** The rainy night's walker somewhere else, with the torch off. */
export function walkerAt(position: Description['position']): Description[] {
  return walker.map((part) => {
    if (part.name === 'walker') return { ...part, position }
    return part.light ? { ...part, light: { ...part.light, dimmer: 0 } } : part
  })
}

export function strollWalker(world: World, stops: Stroll['stops']): void {
  function animate(meters: number, facing: number): void {
    face(world, facing)
    if (meters > 0) pose(world, (meters / GAIT.strideMeters) % 1, facing)
  }
  addStroller(world, { name: 'walker', speed: 1.2, stops, animate })
}
