import { SECONDS } from '../commands/check'
import { checkKeys, checkPatch, checked } from '../ecs/check'
import { defineComponent, whole } from '../ecs/fields'
import { fail } from '../errors'
import { about, pathOf, readBytes } from '../node/files'
import type { Scenario } from '../scenario/types'
import { loadScenario } from '../world'
import type { ComponentsOf, Feature, FeatureOptions } from '../world/feature-types'
import type { World } from '../world/types'

const MOMENT = defineComponent('moment', 'Where to stop.', { tick: whole('A tick.'), at: SECONDS })

function open<F extends Feature>(
  scenario: Scenario<ComponentsOf<F>> | string | URL,
  options: FeatureOptions<F>,
): World<ComponentsOf<F>> {
  const isText = typeof scenario === 'string' && /^\s*\{\s*["/}]|"version"|\n/.test(scenario)
  if (isText || !(typeof scenario === 'string' || scenario instanceof URL)) return loadScenario(scenario, options)
  const file = pathOf(scenario)
  return about(file, () => loadScenario(readBytes(file), options))
}

/** Loads a scenario (a file, its text or an object) and steps it to a `tick`, or to the game second `at`. */
export function runScenario<F extends Feature = never>(
  scenario: Scenario<NoInfer<ComponentsOf<F>>> | string | URL,
  options: { tick?: number; at?: number } & FeatureOptions<F> = {},
): World<ComponentsOf<F>> {
  const { features, ...until } = checked((faults) =>
    checkKeys(options, ['tick', 'at', 'features'], '', faults),
  ) as typeof options
  const { tick, at } = checked((faults) => checkPatch(MOMENT, until, '', faults))
  if (tick !== undefined && at !== undefined) fail('conflict', 'at', 'give either `tick` or `at`.')
  const world = open(scenario, { features })
  world.step(tick ?? Math.round((at ?? 0) * world.tickRate))
  return world
}
