// Plays a timeline without its ticks. Of all that ticks do, only what goes by itself decides whether a command is taken.
import { playNextCue } from '../commands/cues'
import { needsOf } from '../commands/relations'
import { findEntity } from '../commands/roster'
import type { Entity, TimelineEntry } from '../commands/types'
import type { State } from '../state/state'
import type { Cue } from '../state/timeline'

export class Rehearsal {
  /** The handles and names of what removed itself, and the names that never came about for want of it. */
  private readonly lost = new Set<Entity>()

  constructor(private readonly state: State) {}

  /** Throws if the round is refused. One that needs a lost entity is passed over, as a world will do. */
  playNextCue(path: string): void {
    const { state, lost } = this
    const { entry, due } = state.timeline.next as Cue
    this.skipTo(Math.round(due * state.clock.tickRate))
    const missing = needsOf(state.kit, entry).filter((entity) => findEntity(state, entity) === undefined)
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
    if (tick === state.clock.tick) return
    for (const rehearse of state.kit.hooks.rehearse) rehearse(state, tick, this.lost)
    state.clock.tick = tick
  }
}
