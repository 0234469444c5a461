import { rowOf } from '../../../ecs/entities'
import { plumeOf } from '../../../queries/plumes'
import type { EmitterState, FlameState } from '../../../state/features'
import type { StageLight } from '../../../state/parts'
import { hasFeature } from '../../../state/state'
import { lastKey } from '../../tick/emitters/keys'
import type { Scene } from '../scene'

/** An emitter's events are told apart up to this many. */
const EVENTS = 1024

/** The light of an emitter that only bursts is a flash at each start, and asks the allowance like any other. */
export function mayShine({ state, sight, pulses }: Scene<EmitterState>, { handle, range }: StageLight): boolean {
  const { emitter } = state.tables
  const hasFlame = hasFeature<FlameState>(state, 'flames') && rowOf(state.tables.flame, handle) >= 0
  const row = rowOf(emitter, handle)
  if (row < 0 || hasFlame || plumeOf(emitter.playing[row]).hasRate) return true
  const id = -1 - handle * EVENTS - (state.pools.emitterKey.events[lastKey(state, row)] % EVENTS)
  return (pulses.givenTo(id) ?? pulses.give(id, Number(pulses.admit(sight.seconds, range)))) > 0
}
