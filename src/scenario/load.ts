import { type Fault, MOST_FAULTS, WetlightError } from '../errors'
import type { Kit } from '../state/kit'
import { worldAround } from '../world/surface'
import type { World } from '../world/types'
import { MOST_SCENARIO_BYTES, checkScenario } from './check'
import { inOrder, openingState, rehearse } from './open'
import { parseScenario, placeFaults } from './parse'
import { textOf } from './text'

export function load(kit: Kit, source: unknown): World {
  const faults: Fault[] = []
  const text = textOf(source, 'scenario', MOST_SCENARIO_BYTES)
  const scenario = checkScenario(kit, text === undefined ? source : parseScenario(text, faults), faults)
  const isWorthTrying = faults.length < MOST_FAULTS && faults.every(({ code }) => code !== 'too-large')
  const state = isWorthTrying ? openingState(scenario, faults) : undefined
  if (state && scenario.timeline.length > 0) rehearse(scenario, faults)
  if (!state || faults.length > 0) throw new WetlightError(text === undefined ? faults : placeFaults(text, faults))
  for (const [, entry] of inOrder(scenario.timeline)) state.timeline.add(entry)
  return worldAround(state)
}
