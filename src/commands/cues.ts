// Commands in a timeline: their check, their playing, and what of them is shared state.
import { isData } from '../ecs/check'
import { whole } from '../ecs/fields'
import { type Fault, joinPath } from '../errors'
import type { Kit } from '../state/kit'
import type { State } from '../state/state'
import type { Cue, Progress } from '../state/timeline'
import { applyCommand } from './apply'
import { SECONDS } from './check'
import { lacksEntity } from './relations'
import type { EntityPatch, TimelineEntry } from './types'
import { checkCommand, verbOf } from './verbs'

export const MOST_ENTRIES = 100_000

export const SCHEDULE_FIELDS = {
  at: { ...SECONDS, meaning: 'The game second at which it is first due.' },
  every: { ...SECONDS, meaning: 'From one round to the next. Without `times`, it repeats for ever.', min: 0.001 },
  times: whole('How many rounds there are in all.', { default: 1, min: 1, max: 1_000_000 }),
}

export function checkEntry(kit: Kit, input: unknown, path: string, faults: Fault[]): TimelineEntry {
  const entry = checkCommand(kit, input, path, faults, SCHEDULE_FIELDS) as TimelineEntry
  if (isData(input) && input.at === undefined) {
    const message = 'this entry has no time. Give its game second, such as "at": 5.'
    faults.push({ code: 'bad-value', path: joinPath(path, 'at'), message })
  }
  if ('times' in entry && !('every' in entry)) {
    const message = '`times` needs `every`: the seconds from one round to the next.'
    faults.push({ code: 'bad-value', path: joinPath(path, 'times'), message })
  }
  return entry
}

/** Plays a round of the timeline's next cue. A repeat passes over the rounds in which an entity it names is gone. */
export function playNextCue(state: State, path: string): void {
  const { entry, done } = state.timeline.next as Cue
  state.timeline.advance()
  if (done > 0 && lacksEntity(state, entry)) return
  applyCommand(state, entry, path)
}

function sharedPatch<Patch extends EntityPatch>({ components }: Kit, patch: Patch): Patch {
  return Object.fromEntries(Object.entries(patch).filter(([key]) => components[key]?.scope !== 'local')) as Patch
}

function sharedEntry(kit: Kit, entry: TimelineEntry): TimelineEntry | undefined {
  if ('spawn' in entry) return { ...entry, spawn: sharedPatch(kit, entry.spawn) }
  if (!('set' in entry)) return kit.verbs[verbOf(kit, entry)].isLocal ? undefined : entry
  const to = sharedPatch(kit, entry.to)
  return Object.keys(to).length > 0 ? { ...entry, to } : undefined
}

/** With all that is local taken out. */
export function sharedCues(kit: Kit, cues: Progress[]): Progress[] {
  return cues.flatMap((cue) => {
    const entry = sharedEntry(kit, cue.entry)
    return entry ? [{ entry, done: cue.done }] : []
  })
}

/** The timeline as plain data. */
export function cuesOf({ kit, timeline }: State, scope: 'shared' | 'all'): Progress[] {
  const cues = [...timeline.cues].map(({ entry, done }) => ({ entry, done }))
  return scope === 'all' ? cues : sharedCues(kit, cues)
}
