// Carries out a checked scenario, and notes each command that the entities refuse.
import { applyCommand } from '../commands/apply'
import { patchEntity, spawn } from '../commands/entities'
import { checkRelations } from '../commands/relations'
import { Roster } from '../commands/roster'
import type { TimelineEntry } from '../commands/types'
import { type Fault, MOST_FAULTS, WetlightError } from '../errors'
import { GROUND, type State } from '../state/state'
import { roundsOf } from '../state/timeline'
import { newState } from '../world/surface'
import type { CheckedScenario } from './check'
import { Rehearsal } from './rehearsal'

/** A repeat is rehearsed this many rounds, which shows whether it gets in its own way. */
const ROUNDS = 3
const MOST_EXTRA_ROUNDS = 10_000

function attempt(faults: Fault[], act: () => unknown): boolean {
  try {
    act()
    return true
  } catch (error) {
    if (!(error instanceof WetlightError)) throw error
    faults.push(...error.faults)
    return false
  }
}

/** The state before the first tick, without its timeline. */
export function openingState(scenario: CheckedScenario, faults: Fault[]): State {
  const state = newState(scenario.kit, scenario)
  state.images = scenario.images
  for (const command of scenario.opening) attempt(faults, () => applyCommand(state, command))
  const roster = new Roster(state)
  if (attempt(faults, () => checkRelations(roster, GROUND, scenario.ground, 'ground')))
    patchEntity(state, GROUND, scenario.ground, {})
  for (const [i, description] of scenario.entities.entries()) {
    if (faults.length >= MOST_FAULTS) break
    const fits = attempt(faults, () => checkRelations(roster, 0, description, `entities[${i}]`))
    // A stand-in keeps the name and the handle, so that one fault does not seem to be many.
    const { name = '' } = description
    spawn(state, fits ? description : state.handleByName.has(name) ? {} : { name })
  }
  return state
}

/** The places of the entries in order of time. Those due together keep the order of the file. */
export function inOrder(timeline: CheckedScenario['timeline']): [place: number, entry: TimelineEntry][] {
  const entries = [...timeline.entries()].filter((pair): pair is [number, TimelineEntry] => pair[1] !== undefined)
  return entries.sort(([, a], [, b]) => a.at - b.at)
}

function changesWhoExists(entry: TimelineEntry): boolean {
  return 'spawn' in entry || 'despawn' in entry || ('set' in entry && ('name' in entry.to || 'parent' in entry.to))
}

/**
 * Plays the timeline on a spare state, so that a misspelt name is refused now and not a minute into the scene.
 * Returns the places of the entries that were refused.
 */
export function rehearse(scenario: CheckedScenario, faults: Fault[], mostFaults = MOST_FAULTS): Set<number> {
  const state = openingState(scenario, [])
  const rehearsal = new Rehearsal(state)
  const ordered = inOrder(scenario.timeline)
  const refused = new Set<number>()
  let roundsOwed = 0
  for (const [, entry] of ordered) {
    const brief = { ...entry, over: 0, ...(!changesWhoExists(entry) && { times: 1 }) }
    state.timeline.add(brief)
    roundsOwed += Math.min(ROUNDS, roundsOf(brief))
  }
  let extraRounds = 0
  for (let cue = state.timeline.next; cue && roundsOwed > 0; cue = state.timeline.next) {
    if (cue.done < ROUNDS) roundsOwed--
    else if (++extraRounds > MOST_EXTRA_ROUNDS) break
    const [place] = ordered[cue.order]
    if (!attempt(refused.has(place) ? [] : faults, () => rehearsal.playNextCue(`timeline[${place}]`)))
      refused.add(place)
    if (faults.length >= mostFaults) break
  }
  return refused
}
