import { SECONDS } from '../commands/check'
import { checkKeys, checkPatch, checked } from '../ecs/check'
import { defineComponent, whole } from '../ecs/fields'
import { about, fail } from '../errors'
import { assemble } from '../features/assemble'
import { pathOf, readBytes } from '../node/files'
import { load } from '../scenario/load'
import type { Scenario } from '../scenario/types'
import type { Kit } from '../state/kit'
import { FEATURES } from '../world'
import type { ComponentsOf, Feature, FeatureOptions } from '../world/feature-types'
import type { World } from '../world/types'

const MOMENT = defineComponent('moment', 'Where to stop.', { tick: whole('A tick.'), at: SECONDS })

type Moment = { tick?: number; at?: number }

function open(kit: Kit, scenario: unknown): World {
  const isText = typeof scenario === 'string' && /^\s*\{\s*["/}]|"version"|\n/.test(scenario)
  if (isText || !(typeof scenario === 'string' || scenario instanceof URL)) return load(kit, scenario)
  const file = pathOf(scenario)
  return about(file, () => load(kit, readBytes(file)))
}

/** Loads a scenario (a file, its text or an object) and steps it to a `tick`, or to the game second `at`. */
export function runScenario<F extends Feature = never>(
  scenario: Scenario<NoInfer<ComponentsOf<F>>> | string | URL,
  options: Moment & FeatureOptions<F>,
): World<ComponentsOf<F>>
export function runScenario(scenario: Scenario | string | URL, until?: Moment): World
export function runScenario(scenario: unknown, options: Moment & FeatureOptions = {}): World {
  const { features, ...until } = checked((faults) =>
    checkKeys(options, ['tick', 'at', 'features'], '', faults),
  ) as typeof options
  const { tick, at } = checked((faults) => checkPatch(MOMENT, until, '', faults))
  if (tick !== undefined && at !== undefined) fail('conflict', 'at', 'give either `tick` or `at`.')
  const world = open(assemble(FEATURES, features), scenario)
  world.step(tick ?? Math.round((at ?? 0) * world.tickRate))
  return world
}
