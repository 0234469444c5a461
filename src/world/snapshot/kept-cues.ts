// A shared snapshot's timeline lacks all that is local, which a rollback must not lose.
import { cuesOf, sharedCues } from '../../commands/cues'
import { hashData } from '../../state/hash'
import type { State } from '../../state/state'
import { type Progress, Timeline, dueOf, roundsOf } from '../../state/timeline'

/** The first round of a cue that is not due before the clock's tick. */
function nextRound({ clock: { tick, tickRate } }: State, { entry, done }: Progress): number {
  const round = Math.max(done, entry.every ? Math.floor(((tick - 0.5) / tickRate - entry.at) / entry.every) : 0)
  return Math.round(dueOf({ entry, done: round }) * tickRate) < tick ? round + 1 : round
}

/** If the state has another timeline than the kept one, that gains only the cues which are wholly local. */
export function putBackCues(state: State, kept: Progress[]): void {
  const { kit } = state
  const cues = kept
    .map((cue) => ({ entry: cue.entry, done: nextRound(state, cue) }))
    .filter(({ entry, done }) => done < roundsOf(entry))
  const shared = cuesOf(state, 'shared')
  const isSame = hashData(sharedCues(kit, cues)) === hashData(shared)
  const timeline = new Timeline()
  const all = isSame ? cues : [...shared, ...cues.filter((cue) => sharedCues(kit, [cue]).length === 0)]
  for (const { entry, done } of all) timeline.add(entry, done)
  Object.assign(state.timeline, timeline)
}
