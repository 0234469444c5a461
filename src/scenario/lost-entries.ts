// A timeline written out midway may name entities that are gone. Such an entry would keep the file from loading.
import { needsOf } from '../commands/relations'
import type { Entity, TimelineEntry } from '../commands/types'
import type { Kit } from '../state/kit'
import { dueOf, roundsOf } from '../state/timeline'
import { checkScenario } from './check'
import { rehearse } from './open'
import type { Scenario } from './types'

/** The places of the entries that give each name to an entity. */
function giversOfNames(timeline: TimelineEntry[]): Map<Entity, number[]> {
  const givers = new Map<Entity, number[]>()
  timeline.forEach((entry, place) => {
    const name = 'spawn' in entry ? entry.spawn.name : 'set' in entry ? entry.to.name : undefined
    if (name && !givers.get(name)?.push(place)) givers.set(name, [place])
  })
  return givers
}

/** A repeat from its first round after its entity is due back, if it has one. */
function resumed(
  kit: Kit,
  timeline: TimelineEntry[],
  place: number,
  givers: Map<Entity, number[]>,
): TimelineEntry | undefined {
  const entry = timeline[place]
  const { at, every } = entry
  if (!every) return undefined
  let done = Infinity
  for (const giver of needsOf(kit, entry).flatMap((entity) => givers.get(entity) ?? [])) {
    const back = timeline[giver].at
    const round = Math.round((back - at) / every)
    const due = dueOf({ entry, done: round })
    // Those due together keep the order of the file.
    const first = due > back || (due === back && giver < place) ? round : round + 1
    if (first > 0) done = Math.min(done, first)
  }
  if (done >= roundsOf(entry)) return undefined
  return { ...entry, at: dueOf({ entry, done }), ...(entry.times && { times: entry.times - done }) }
}

export function withoutLostEntries(kit: Kit, scenario: Scenario, timeline: TimelineEntry[]): TimelineEntry[] {
  if (timeline.length === 0) return timeline
  const opening = checkScenario(kit, scenario, [])
  const refusedIn = (entries: TimelineEntry[]): Set<number> => rehearse({ ...opening, timeline: entries }, [], Infinity)
  const refused = refusedIn(timeline)
  if (refused.size === 0) return timeline
  const givers = giversOfNames(timeline)
  const mended = timeline.flatMap((entry, place) =>
    refused.has(place) ? (resumed(kit, timeline, place, givers) ?? []) : entry,
  )
  const stillRefused = refusedIn(mended)
  return mended.filter((_, place) => !stillRefused.has(place))
}
