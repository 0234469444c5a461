// A game's own components and features. Each is checked where it is defined, so that the error points there.
import { FEATURE_NAMES } from '../commands/feature-names'
import { PART_NAMES } from '../commands/lacking'
import { type Data, checkKeys, checkList, checked, isData } from '../ecs/check'
import { type Component, type Fields, defineComponent as defineTable } from '../ecs/fields'
import { fail, joinPath, quote, requireFunction } from '../errors'
import type { Feature, FeatureDefinition } from '../world/feature-types'
import { MOST_FEATURES, checkFeatures, markAsFeature } from './assemble'

/** Descriptions use these keys for themselves, and hashes name their other parts by them. */
const TAKEN_NAMES = ['name', 'parent', 'identity', 'timeline', 'random']

/** A table has these members beside its columns, and a patch has the last. */
const TAKEN_FIELDS = [
  'entity',
  'count',
  'capacity',
  'columns',
  'defaults',
  'definition',
  'rowOf',
  'rowByHandle',
  'preset',
]

function checkName(name: unknown, path: string, taken: string[] = []): string {
  if (typeof name !== 'string' || !/^[a-z][a-z0-9]{0,63}$/i.test(name))
    fail('bad-value', path, `${quote(name)} is not a name. Give up to 64 letters and digits, such as "rust".`)
  if (taken.includes(name) || name in Object.prototype)
    fail('duplicate-name', path, `wetlight uses ${quote(name)} itself. Choose another name.`)
  return name
}

/** A kind of data that entities can have. It joins a world in a feature's `components`. */
export function defineComponent<const Name extends string, F extends Fields>(
  name: Name,
  fields: F,
): Component<F, never, Name> {
  checkName(name, 'name', [...TAKEN_NAMES, ...PART_NAMES])
  if (!isData(fields))
    fail('bad-value', name, `${quote(fields)} is not a set of fields. Give { share: field.number() }.`)
  for (const [key, field] of Object.entries(fields)) {
    checkName(key, joinPath(name, key), TAKEN_FIELDS)
    if (!isData(field) || !('storage' in field))
      fail(
        'bad-value',
        joinPath(name, key),
        `${quote(field)} is not a field. Make one with field.number() or its like.`,
      )
  }
  return defineTable(name, '', { ...fields })
}

function checkComponent(input: unknown, path: string): unknown {
  if (isData(input) && 'givenNames' in input) return input
  return fail('bad-value', path, `${quote(input)} is not a component. Make one with defineComponent.`)
}

function checkSystem(input: unknown, path: string): Data {
  const { name, after, run } = checked((faults) => checkKeys(input, ['name', 'after', 'run'], path, faults))
  requireFunction(run, joinPath(path, 'run'))
  if (after !== undefined) checkName(after, joinPath(path, 'after'))
  return { name: checkName(name, joinPath(path, 'name')), after, run }
}

/** A part of the simulation: components, and the systems that work on them. Give it to a world in `features`. */
export function defineFeature<Own extends Component = never, Needed extends Component = never>(
  definition: FeatureDefinition<Own, Needed>,
): Feature<Own | Needed> {
  return checked((faults) => {
    const given = checkKeys(definition, ['name', 'needs', 'components', 'systems'], '', faults)
    return markAsFeature({
      name: checkName(given.name, 'name', FEATURE_NAMES),
      // The list itself is kept, so that a circle made through it later is found.
      needs: checkFeatures(given.needs, 'needs'),
      components: checkList(given.components ?? [], MOST_FEATURES, checkComponent, 'components', faults),
      systems: checkList(given.systems ?? [], MOST_FEATURES, checkSystem, 'systems', faults),
    })
  })
}
