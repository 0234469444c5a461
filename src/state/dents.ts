import type { Handle } from '../ecs/entities'

/** How many ticks back a renderer can catch up from: about the life of a ring. */
export const DENT_TICKS = 192
export const DENT_CAPACITY = 8192

/** Stands for whichever water lies there. */
export const ANY_WATER: Handle = 0

export class Dent {
  water = ANY_WATER
  x = 0
  z = 0
  depthMm = 0
  /** 0 for a drop, whose rings are as fine as the water can show. */
  radius = 0
}

/** Where water was lately pushed in: a ring buffer that each renderer reads with its own cursor. Never hashed. */
export class Dents {
  /** How many there have ever been. Number n is at n % DENT_CAPACITY. */
  total = 0
  /** The tick that each happened in, counted from 1. */
  readonly tick = new Float64Array(DENT_CAPACITY)
  readonly water = new Uint32Array(DENT_CAPACITY)
  readonly x = new Float64Array(DENT_CAPACITY)
  readonly z = new Float32Array(DENT_CAPACITY)
  readonly depthMm = new Float32Array(DENT_CAPACITY)
  readonly radius = new Float32Array(DENT_CAPACITY)

  add(tick: number, { water, x, z, depthMm, radius }: Dent): void {
    const at = this.total++ % DENT_CAPACITY
    this.tick[at] = tick
    this.water[at] = water
    this.x[at] = x
    this.z[at] = z
    this.depthMm[at] = depthMm
    this.radius[at] = radius
  }
}
