import type { Scope } from '../state/hash'
import type { World } from '../world/types'
import { type Difference, diffWorlds } from './diff'

export interface Comparison {
  /** The first tick at which they differ, or else the last that was compared. */
  tick: number
  differences: Difference[]
}

/** Steps two worlds side by side over a span of ticks, until they differ. */
export function race(a: World, b: World, [from, to]: [number, number], scope: Scope, limit: number): Comparison {
  for (let tick = from; ; tick++) {
    a.step(tick - a.tick)
    b.step(tick - b.tick)
    if (a.hash(scope) !== b.hash(scope)) return { tick, differences: diffWorlds(a, b, { scope, limit }) }
    if (tick >= to) return { tick, differences: [] }
  }
}
