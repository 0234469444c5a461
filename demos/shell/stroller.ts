// Moves a figure to and fro along x, over whatever ground there is.
import type { Description, World } from 'wetlight'
import { GAIT } from '../art/sizes'
import { walker } from '../rainy-night/scenario'
import { face, pose } from '../rainy-night/walker'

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
  let { x } = world.get(name).position
  let [next, meters, ticksToWait, facing] = [0, 0, 0, 1]

  world.on('tick', () => {
    const ahead = stops[next].x - x
    if (ticksToWait > 0) ticksToWait--
    else if (Math.abs(ahead) < step) {
      ticksToWait = stops[next].seconds * world.tickRate
      next = (next + 1) % stops.length
      meters = 0
    } else {
      facing = Math.sign(ahead)
      x += facing * step
      meters += step
      world.move(name, x, world.groundAt(x, z).y, z)
    }
    if (animate) animate(meters, facing)
    else world.set(name, { sprite: { flipX: facing < 0 } })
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
