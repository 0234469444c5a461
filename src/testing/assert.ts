import { AssertionError } from 'node:assert'
import { inspect, isDeepStrictEqual } from 'node:util'
import type { EntityValues } from '../commands/types'
import { Identity } from '../components/identity'
import { type Data, checkPatch, checkValue, checked, isData, isOpaque, keysOf } from '../ecs/check'
import { type Component, type Field, defineComponent, number } from '../ecs/fields'
import { type Fault, didYouMean, fail, joinPath, quote } from '../errors'
import type { Kit } from '../state/kit'
import { loopOf } from '../world/surface'
import type { World } from '../world/types'

/** Some of a value's fields, each as a value or as a test of it. `null` expects a thing to be absent. */
type Like<Value> =
  | ((value: Value) => boolean)
  | (Value extends readonly unknown[]
      ? Value
      : Value extends object
        ? { [Key in keyof Value]?: Like<NonNullable<Value[Key]>> | null }
        : Value)

interface Facts extends Pick<World, 'tick' | 'pace' | 'weather' | 'sky' | 'camera' | 'stats'> {
  hash: string
}

export type Expectation<C extends Component = never> = { [Key in keyof Facts]?: Like<Facts[Key]> } & {
  /** By name. */
  entities?: Record<string, Like<EntityValues<C>> | null>
}

const OPTIONS = defineComponent('assertWorld', 'How to compare.', {
  tolerance: number('How far off a number may be.', { min: 0 }),
})

const show = (value: unknown): string => inspect(value, { breakLength: Infinity, depth: 1 })

/** Any other key that is expected to be absent is misspelt, and would pass whatever the world held. */
function optionalKeys(kit: Kit, actual: Data, path: string): string[] {
  const isEntity = path.startsWith('entities.') && 'position' in actual
  return isEntity ? ['parent', ...kit.componentNames] : []
}

/** The field at a place in the facts, if it is one. An entity's `name` and `parent` are read as names. */
function fieldAt({ singletons, components }: Kit, keys: string[]): Field | undefined {
  if (keys[0] !== 'entities') return singletons[keys[0]]?.fields?.[keys[1]]
  return keys.length === 3 ? Identity.fields.name : components[keys[2]]?.fields?.[keys[3]]
}

/** In the spelling that a world gives back, such as `#ffdd99` for `#FD9`. What no command would take stays as it is. */
function respelt(expected: unknown, field: Field | undefined): unknown {
  const faults: Fault[] = []
  const clean = field && checkValue(field, expected, '', faults)
  return field && faults.length === 0 ? clean : expected
}

function* mismatches(
  kit: Kit,
  actual: unknown,
  expected: unknown,
  keys: string[],
  tolerance: number,
): Generator<string> {
  const path = keys.join('.')
  if (expected === null) {
    if (actual !== undefined) yield `${path} is there, and should not be.`
  } else if (typeof expected === 'function') {
    const answer: unknown = expected(actual)
    if (answer instanceof Promise)
      fail('bad-value', path, 'its test is async, and would always pass. Return true or false.')
    if (!answer) yield `${path} is ${show(actual)}, which fails ${String(expected)}.`
  } else if (isData(expected) && !isOpaque(expected) && isData(actual)) {
    const mayBeAbsent = optionalKeys(kit, actual, path)
    for (const given of keysOf(expected, Object.keys(actual))) {
      const value = expected[given]
      const key = given.normalize('NFC')
      const at = joinPath(path, key)
      const isThere = Object.hasOwn(actual, key)
      if (isThere) yield* mismatches(kit, actual[key], value, [...keys, key], tolerance)
      else if (value !== null) yield `${at} is not there.${didYouMean(key, Object.keys(actual))}`
      else if (path !== 'entities' && !mayBeAbsent.includes(key))
        yield `${at} could never be there.${didYouMean(key, [...Object.keys(actual), ...mayBeAbsent])}`
    }
  } else if (typeof expected === 'number' && typeof actual === 'number') {
    if (!(Math.abs(actual - expected) <= tolerance)) yield `${path} is ${actual}, not ${expected} ± ${tolerance}.`
  } else if (!isDeepStrictEqual(actual, respelt(expected, fieldAt(kit, keys)))) {
    yield `${path} is ${show(actual)}, not ${show(expected)}.`
  }
}

function factsOf(world: World): Data {
  const names = [...loopOf(world).state.handleByName.keys()]
  const entities = {}
  // Getters, since a level may have many more entities than a test asks about.
  for (const name of names) Object.defineProperty(entities, name, { enumerable: true, get: () => world.get(name) })
  const { tick, pace, weather, sky, camera, stats } = world
  return { tick, pace, weather, sky, camera, stats, entities, hash: world.hash() }
}

/** Checks the values that are named, and lists all that are off. Numbers may be off by `tolerance`, 1e-9 by default. */
export function assertWorld<C extends Component = never>(
  world: World<C>,
  expected: Expectation<NoInfer<C>>,
  options: { tolerance?: number } = {},
): void {
  const { tolerance = 1e-9 } = checked((faults) => checkPatch(OPTIONS, options, '', faults))
  if (!isData(expected)) fail('bad-value', 'expected', `${quote(expected)} is not an object.`)
  const lines = [...mismatches(loopOf(world).state.kit, factsOf(world), expected, [], tolerance)]
  if (lines.length === 0) return
  const message = [`The world is not as expected at tick ${world.tick}:`, ...lines].join('\n  ')
  throw new AssertionError({ message, stackStartFn: assertWorld })
}
