import { applyCommand } from '../commands/apply'
import { set, spawn } from '../commands/entities'
import type { TimelineEntry } from '../commands/types'
import { checked } from '../ecs/check'
import { fail } from '../errors'
import { GROUND, type State } from '../state/state'
import { newState, worldAround } from '../world'
import type { World } from '../world/types'
import { type CheckedScenario, checkScenario } from './check'
import type { Scenario } from './types'

function parse(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    return fail('bad-syntax', '', `The scenario is not JSON: ${(error as Error).message}`)
  }
}

function openingState(scenario: CheckedScenario): State {
  const state = newState(scenario)
  applyCommand(state, { weather: scenario.weather })
  applyCommand(state, { sky: scenario.sky })
  applyCommand(state, { camera: scenario.camera })
  set(state, GROUND, scenario.ground, {}, 'ground')
  scenario.entities.forEach((description, i) => spawn(state, description, `entities[${i}]`))
  return state
}

/** Entries due at the same time keep the order of the file. */
function inOrder(timeline: TimelineEntry[]): TimelineEntry[] {
  return [...timeline].sort((a, b) => a.at - b.at)
}

/** Plays the timeline on a spare state, so that a misspelt name is refused now and not a minute into the scene. */
function rehearse(scenario: CheckedScenario): void {
  const state = openingState(scenario)
  const places = new Map(scenario.timeline.map((entry, i) => [entry, i]))
  for (const entry of inOrder(scenario.timeline)) applyCommand(state, entry, `timeline[${places.get(entry)}]`)
}

/** Makes a world from a scenario, given as an object or as JSON text. */
export function loadScenario(source: string | Scenario): World {
  const input = typeof source === 'string' ? parse(source) : source
  const scenario = checked((faults) => checkScenario(input, faults))
  const state = openingState(scenario)
  if (scenario.timeline.length > 0) rehearse(scenario)
  for (const entry of inOrder(scenario.timeline).reverse()) state.timeline.push(entry)
  return worldAround(state)
}
