// Puts a list of features together. The order of the list changes nothing.
import { checkKeys, checked, isData } from '../ecs/check'
import type { Component } from '../ecs/fields'
import { fail, quote, suggest } from '../errors'
import { type Hooks, type Kit, type Manifest, type ScheduledSystem, isGames } from '../state/kit'
import { PLACES } from '../systems/tick/schedule'
import { base } from './base'

/** And the most components or systems in one. */
export const MOST_FEATURES = 1024

/** Registered, so that a feature made with one bundle of wetlight is known to another. */
const FEATURE = Symbol.for('wetlight.feature')

export function markAsFeature<F extends object>(feature: F): F {
  return Object.assign(feature, { [FEATURE]: true })
}

export function checkFeatures(input: unknown = [], path = 'features'): readonly Manifest[] {
  if (!Array.isArray(input)) fail('bad-value', path, `${quote(input)} is not a list of features.`)
  const stray = input.findIndex((item) => !isData(item) || !(FEATURE in item || 'rank' in item))
  if (stray >= 0)
    fail('bad-value', `${path}[${stray}]`, `${quote(input[stray])} is not a feature. Make one with defineFeature.`)
  return input
}

/** By code point, which is the same in every locale. */
function byName(a: { name: string }, b: { name: string }): number {
  return a.name < b.name ? -1 : 1
}

/** The features and all that they need, each once. */
function gather(features: readonly Manifest[], found: Map<string, Manifest>, chain: Manifest[]): Map<string, Manifest> {
  for (const feature of features) {
    if (chain.includes(feature)) {
      const circle = [...chain.slice(chain.indexOf(feature)), feature].map(({ name }) => quote(name))
      fail('conflict', 'features', `these need each other in a circle: ${circle.join(', ')}.`)
    }
    const known = found.get(feature.name)
    if (known && (known === feature || !(isGames(known) || isGames(feature)))) continue
    if (known) fail('duplicate-name', 'features', `two features are named ${quote(feature.name)}.`)
    found.set(feature.name, feature)
    gather(checkFeatures(feature.needs, 'needs'), found, [...chain, feature])
  }
  return found
}

function refuseTwins(
  features: Manifest[],
  what: string,
  namesOf: (feature: Manifest) => readonly { name: string }[],
): void {
  const owners = new Map<string, string>()
  for (const feature of features) {
    for (const { name } of namesOf(feature)) {
      const first = owners.get(name)
      if (first) {
        const message = `two ${what} are named ${quote(name)}: in ${quote(first)} and in ${quote(feature.name)}.`
        fail('duplicate-name', 'features', message)
      }
      owners.set(name, feature.name)
    }
  }
}

/** Each place, followed by the systems that come after it in order of name, and by those that come after them. */
function schedule(features: Manifest[]): ScheduledSystem[] {
  const all = features.flatMap((feature) => (feature.systems ?? []).map((system) => ({ ...system, feature })))
  const fills = ({ name, feature }: ScheduledSystem): boolean =>
    !isGames(feature) && PLACES.some((place) => place === name)
  const places = PLACES.map(
    (name) => all.find((system) => fills(system) && system.name === name) ?? { name, feature: base, run() {} },
  )
  const rest = all.filter((system) => !fills(system)).sort(byName)
  const taken = rest.find(({ name }) => places.some((place) => place.name === name))
  if (taken) fail('duplicate-name', 'features', `there is already a system ${quote(taken.name)}.`)

  const withFollowers = (leader: ScheduledSystem): ScheduledSystem[] => [
    leader,
    ...rest.filter(({ after = PLACES.at(-1) }) => after === leader.name).flatMap(withFollowers),
  ]
  const ordered = places.flatMap(withFollowers)
  const names = [...places, ...rest].map(({ name }) => name)
  for (const { name, after } of rest) {
    if (after === undefined || names.includes(after)) continue
    fail('unknown-name', `${name}.after`, `there is no system ${quote(after)}.${suggest(after, names)}`)
  }
  const stuck = rest.filter((system) => !ordered.includes(system)).map(({ name }) => quote(name))
  if (stuck.length > 0)
    fail('conflict', 'features', `these systems wait on a circle of \`after\`: ${stuck.join(', ')}.`)
  return ordered
}

const HOOK_NAMES: (keyof Hooks)[] = [
  'checkPatch',
  'patching',
  'patched',
  'edited',
  'readInputs',
  'restored',
  'resume',
  'rehearse',
  'open',
  'close',
  'stage',
  'staged',
  'spriteReach',
  'placeLight',
  'lightLevel',
  'extinction',
  'opticalDepth',
  'snowGain',
  'dropBorn',
  'beforeDropsMove',
  'afterDropsMove',
  'soak',
  'previewSoak',
]

function named(components: readonly Component[]): Record<string, Component> {
  return Object.fromEntries(components.map((component) => [component.name, component]))
}

/** The base, some of wetlight's features, and whatever a game gave as `features`. */
export function assemble(builtIn: readonly Manifest[], given?: unknown): Kit {
  const found = [...gather([base, ...builtIn, ...checkFeatures(given)], new Map(), []).values()]
  const features = found.sort((a, b) => (a.rank ?? MOST_FEATURES) - (b.rank ?? MOST_FEATURES) || byName(a, b))
  refuseTwins(features, 'components', ({ components = [], singletons = [], pools = [] }) => [
    ...components,
    ...singletons,
    ...pools,
  ])
  refuseTwins(features, 'systems', ({ systems = [] }) => systems)
  const components = named(features.flatMap((feature) => feature.components ?? []))
  const verbs = Object.assign({}, ...features.map((feature) => feature.verbs))
  const hooks = HOOK_NAMES.map((name) => [name, features.flatMap(({ hooks }) => hooks?.[name] ?? [])])
  return {
    features,
    components,
    componentNames: Object.keys(components),
    singletons: named(features.flatMap((feature) => feature.singletons ?? [])),
    pools: features.flatMap((feature) => feature.pools ?? []),
    verbs,
    verbNames: Object.keys(verbs),
    systems: schedule(features),
    hooks: Object.fromEntries(hooks),
  }
}

/** For a call whose only option is `features`. A number is no option but the index that an array's `map` passes along. */
export function assembleFor(builtIn: readonly Manifest[], options: unknown = {}): Kit {
  if (typeof options === 'number') return assemble(builtIn)
  return assemble(builtIn, checked((faults) => checkKeys(options, ['features'], '', faults)).features)
}
