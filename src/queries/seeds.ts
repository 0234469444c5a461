import type { Handle } from '../ecs/entities'
import { chanceOf } from '../math/noise'
import type { State } from '../state/state'

/** The seed of a fire: a whole number that a float holds exactly. */
export function seedOf({ air }: State, given: number, handle: Handle): number {
  return Math.floor(0x400000 * (given ? chanceOf(given, 0) : chanceOf(handle, air.key)))
}
