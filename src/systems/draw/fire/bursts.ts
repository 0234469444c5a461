import { rowOf } from '../../../ecs/entities'
import { plumeOf } from '../../../queries/fires'
import type { StageLight } from '../../../state/parts'
import { lastKey } from '../../tick/emitters/keys'
import type { Scene } from '../scene'

/** An emitter's events are told apart up to this many. */
const EVENTS = 1024

/** The light of an emitter that only bursts is a flash at each start, and asks the allowance like any other. */
export function mayShine({ state, sight, pulses }: Scene, { handle, range }: StageLight): boolean {
  const { emitter, flame } = state.tables
  const row = rowOf(emitter, handle)
  if (row < 0 || rowOf(flame, handle) >= 0 || plumeOf(emitter.playing[row]).hasRate) return true
  const id = -1 - handle * EVENTS - (state.pools.emitterKey.events[lastKey(state, row)] % EVENTS)
  return (pulses.givenTo(id) ?? pulses.give(id, Number(pulses.admit(sight.seconds, range)))) > 0
}
