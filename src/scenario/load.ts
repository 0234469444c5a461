import { type Fault, MOST_FAULTS, WetlightError } from '../errors'
import { worldAround } from '../world'
import type { World } from '../world/types'
import { MOST_SCENARIO_BYTES, checkScenario } from './check'
import { inOrder, openingState, rehearse } from './open'
import { parseScenario, placeFaults } from './parse'
import { textOf } from './text'
import type { Scenario } from './types'

/** Makes a world from a scenario: an object, its text, or a file's bytes. All its faults are listed at once. */
export function loadScenario(source: Scenario | string | Uint8Array | ArrayBuffer): World {
  const faults: Fault[] = []
  const text = textOf(source, 'scenario', MOST_SCENARIO_BYTES)
  const scenario = checkScenario(text === undefined ? source : parseScenario(text, faults), faults)
  const isWorthTrying = faults.length < MOST_FAULTS && faults.every(({ code }) => code !== 'too-large')
  const state = isWorthTrying ? openingState(scenario, faults) : undefined
  if (state && scenario.timeline.length > 0) rehearse(scenario, faults)
  if (!state || faults.length > 0) throw new WetlightError(text === undefined ? faults : placeFaults(text, faults))
  for (const [, entry] of inOrder(scenario.timeline)) state.timeline.add(entry)
  return worldAround(state)
}
