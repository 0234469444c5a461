// Plays a timeline without its ticks. Of all that ticks do, only what goes by itself decides whether a command is taken.
import { playNextCue } from '../commands/cues'
import { needsOf } from '../commands/relations'
import { findEntity } from '../commands/roster'
import type { Entity, TimelineEntry } from '../commands/types'
import { type Handle, rowOf } from '../ecs/entities'
import { plumeOf } from '../queries/fires'
import type { State } from '../state/state'
import type { Cue } from '../state/timeline'
import { lastAge, retire } from '../systems/tick/emitters'
import { forgetStrikes } from '../systems/tick/lightning'

/** A world sums an age tick by tick. Where rounding decides, the emitter stays, so that no entry loads and is then lost. */
const ROUNDING_TICKS = 1e-3

export class Rehearsal {
  /** The handles and names of what removed itself, and the names that never came about for want of it. */
  private readonly lost = new Set<Entity>()
  /** Emitters that fire once and have had their switch. Switched off again, they go on ageing. */
  private readonly fired = new Set<Handle>()

  constructor(private readonly state: State) {}

  /** Throws if the round is refused. One that needs a lost entity is passed over, as a world will do. */
  playNextCue(path: string): void {
    const { state, lost } = this
    const { entry, due } = state.timeline.next as Cue
    this.skipTo(Math.round(due * state.clock.tickRate))
    const missing = needsOf(entry).filter((entity) => findEntity(state, entity) === undefined)
    if (missing.length > 0 && missing.every((entity) => lost.has(entity))) this.passOver(entry)
    else playNextCue(state, path)
  }

  private passOver(entry: TimelineEntry): void {
    const name = 'spawn' in entry ? entry.spawn.name : 'set' in entry ? entry.to.name : undefined
    if (name) this.lost.add(name)
    this.state.timeline.advance()
  }

  private skipTo(tick: number): void {
    const { state } = this
    const { clock } = state
    const { strike } = state.pools
    if (tick === clock.tick) return
    for (let row = 0; row < strike.count; row++) strike.tick[row] ||= clock.tick + 1
    forgetStrikes(state, tick - 1)
    for (const handle of this.ageEmitters((tick - clock.tick) / clock.tickRate)) this.retire(handle)
    clock.tick = tick
  }

  /** Returns those that are spent. */
  private ageEmitters(seconds: number): Handle[] {
    const { state, fired } = this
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

  private retire(handle: Handle): void {
    const { state } = this
    const name = state.identity.name[rowOf(state.identity, handle)]
    retire(state, handle)
    this.fired.delete(handle)
    if (!state.entities.has(handle)) this.lost.add(handle).add(name)
  }
}
