import type { Entity } from '../../../commands/types'
import { type Handle, rowOf } from '../../../ecs/entities'
import { plumeOf } from '../../../queries/plumes'
import type { EmitterState } from '../../../state/features'
import { lastAge, retire } from '.'

/** A world sums an age tick by tick. Where rounding decides, the emitter stays, so that no entry loads and is then lost. */
const ROUNDING_TICKS = 1e-3

/** Emitters that fire once and have had their switch. Switched off again, they go on ageing. */
const FIRED = new WeakMap<EmitterState, Set<Handle>>()

/** Returns those that are spent. */
function ageEmitters(state: EmitterState, fired: Set<Handle>, seconds: number): Handle[] {
  const { emitter } = state.tables
  const spent: Handle[] = []
  for (let row = 0; row < emitter.count; row++) {
    const handle = emitter.entity[row]
    if (emitter.once[row] && !emitter.on[row] && !fired.has(handle)) continue
    emitter.age[row] += seconds
    if (!emitter.once[row]) continue
    if (emitter.age[row] > emitter.start[row]) fired.add(handle)
    emitter.life[row] = Math.max(emitter.life[row], plumeOf(emitter.layers[row]).life)
    if (emitter.age[row] > lastAge(state, row) + ROUNDING_TICKS / state.clock.tickRate) spent.push(handle)
  }
  return spent
}

export function rehearseEmitters(state: EmitterState, untilTick: number, lost: Set<Entity>): void {
  const { clock, identity } = state
  const fired = FIRED.get(state) ?? new Set()
  FIRED.set(state, fired)
  for (const handle of ageEmitters(state, fired, (untilTick - clock.tick) / clock.tickRate)) {
    const name = identity.name[rowOf(identity, handle)]
    retire(state, handle)
    fired.delete(handle)
    if (!state.entities.has(handle)) lost.add(handle).add(name)
  }
}
