import type { Handle } from '../ecs/entities'

/** How many ticks back a renderer can catch up from: about the life of a ring. */
export const DENT_TICKS = 64
export const DENT_CAPACITY = 8192

/** Where drops lately hit water: a ring buffer that each renderer reads with its own cursor. Never hashed. */
export class Dents {
  /** How many there have ever been. Number n is at n % DENT_CAPACITY. */
  total = 0
  /** The tick that each happened in, counted from 1. */
  readonly tick = new Float64Array(DENT_CAPACITY)
  readonly water = new Uint32Array(DENT_CAPACITY)
  /** Metres from the water's centre. */
  readonly x = new Float32Array(DENT_CAPACITY)
  readonly z = new Float32Array(DENT_CAPACITY)
  readonly diameterMm = new Float32Array(DENT_CAPACITY)

  add(tick: number, water: Handle, x: number, z: number, diameterMm: number): void {
    const at = this.total++ % DENT_CAPACITY
    this.tick[at] = tick
    this.water[at] = water
    this.x[at] = x
    this.z[at] = z
    this.diameterMm[at] = diameterMm
  }
}
