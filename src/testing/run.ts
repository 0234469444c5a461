import { SECONDS } from '../commands/check'
import { checkPatch, checked } from '../ecs/check'
import { defineComponent, whole } from '../ecs/fields'
import { fail } from '../errors'
import { about, pathOf, readBytes } from '../node/files'
import { loadScenario } from '../scenario/load'
import type { Scenario } from '../scenario/types'
import type { World } from '../world/types'

const MOMENT = defineComponent('moment', 'Where to stop.', { tick: whole('A tick.'), at: SECONDS })

function open(scenario: Scenario | string | URL): World {
  const isText = typeof scenario === 'string' && /^\s*\{\s*["/}]|"version"|\n/.test(scenario)
  if (isText || !(typeof scenario === 'string' || scenario instanceof URL)) return loadScenario(scenario)
  const file = pathOf(scenario)
  return about(file, () => loadScenario(readBytes(file)))
}

/** Loads a scenario (a file, its text or an object) and steps it to a `tick`, or to the game second `at`. */
export function runScenario(scenario: Scenario | string | URL, until: { tick?: number; at?: number } = {}): World {
  const { tick, at } = checked((faults) => checkPatch(MOMENT, until, '', faults))
  if (tick !== undefined && at !== undefined) fail('conflict', 'at', 'give either `tick` or `at`.')
  const world = open(scenario)
  world.step(tick ?? Math.round((at ?? 0) * world.tickRate))
  return world
}
