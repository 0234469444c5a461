// Makes the JSON Schema of scenarios from the field tables and the table of verbs.
import * as checks from '../src/commands/check'
import { MOST_ENTRIES, SCHEDULE_FIELDS } from '../src/commands/cues'
import { MOST_LAYERS, checkEffectId, checkRecipe, checkRecipeName } from '../src/commands/recipes'
import { OPENING_VERBS } from '../src/commands/verbs'
import { Playing, RECIPE_NAME } from '../src/components/effect'
import { LAYERS } from '../src/components/effect-layers'
import { Identity } from '../src/components/identity'
import { TileKind, Tiles } from '../src/components/tiles'
import { type Component, choice } from '../src/ecs/fields'
import { MOST_FEATURES, assemble } from '../src/features/assemble'
import { MOST_ENTITIES, SCENARIO_VERSION } from '../src/scenario/check'
import { type Schema, listOf, objectOf, ofComponent, ofField, orNull } from '../src/scenario/schema'
import type { Argument, Verb } from '../src/state/kit'
import { FEATURES } from '../src/world'
import { IMAGE_FILE } from '../src/world/images'
import { OPTION_FIELDS } from '../src/world/options'

const kit = assemble(FEATURES)

const ref = (name: string): Schema => ({ $ref: `#/definitions/${name}` })

function mapValues<Value>(object: Record<string, Value>, map: (value: Value, key: string) => unknown): Schema {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]))
}

function ofLayer(layer: Component): Schema {
  const schema = ofComponent(layer)
  const kind = ofField(choice('What the layer is.', [layer.name]))
  return { ...schema, properties: { kind, ...(schema.properties as Schema) }, required: ['kind'] }
}

const LAYER_LIST = { ...listOf({ anyOf: Object.values(LAYERS).map(ofLayer) }, MOST_LAYERS), minItems: 1 }

/** The arguments that have checks of their own. Fields and components need no line here. */
const CHECKS = new Map<Argument, Schema>([
  [checks.checkDescription, ref('description')],
  [checks.checkEntityPatch, ref('patch')],
  [checks.checkEntity, ref('entity')],
  [checks.checkEntityOrNone, orNull(ref('entity'))],
  [checks.checkPoint, ref('point')],
  [checks.checkPath, { ...listOf(ref('point'), checks.MOST_PATH_POINTS), minItems: 1 }],
  [checks.checkWeather, ref('weather')],
  [checks.checkSky, ref('sky')],
  [checkRecipe, { ...objectOf({ layers: LAYER_LIST }), required: ['layers'] }],
  [checkRecipeName, { ...ofField(RECIPE_NAME), minLength: 1, default: 'explosion' }],
  [checkEffectId, { ...ofField(Playing.fields.id), minLength: 1, default: undefined }],
])

/** Likewise for fields of plain data. */
const DATA = new Map<Argument, Schema>([
  [
    Tiles.fields.kinds,
    {
      type: 'object',
      propertyNames: { pattern: '^([^.\\s0]|[1-9]\\d{1,9})$' },
      additionalProperties: ofComponent(TileKind),
    },
  ],
  [Tiles.fields.rows, { type: 'array', items: { type: 'string', minLength: 1 }, minItems: 1, default: undefined }],
  [
    Tiles.fields.cells,
    { anyOf: [{ type: 'string' }, { type: 'array', items: { type: 'integer', minimum: 0 } }], default: undefined },
  ],
])

function withData(component: Component): Schema {
  const properties = Object.fromEntries(component.givenNames.map((name) => [name, ofArgument(component.fields[name])]))
  const schema = ofComponent(component)
  return { ...schema, properties: { ...(schema.properties as Schema), ...properties } }
}

function ofArgument(argument: Argument): Schema {
  if (typeof argument !== 'function')
    return 'fields' in argument ? ofComponent(argument) : { ...ofField(argument), ...DATA.get(argument) }
  const schema = CHECKS.get(argument)
  if (!schema) throw new Error(`Add ${argument.name} to CHECKS in tools/scenario-schema.ts.`)
  return schema
}

function ofEntry({ value, oneOf, options }: Verb, verb: string): Schema {
  const keys = mapValues({ ...SCHEDULE_FIELDS, [verb]: value, ...oneOf, ...options }, ofArgument)
  const choices = Object.keys(oneOf ?? {}).map((key) => ({ required: [key] }))
  return {
    ...objectOf(keys),
    required: ['at', verb],
    dependencies: { times: ['every'] },
    ...(oneOf && { oneOf: choices }),
  }
}

function components(names: readonly string[], wrap = (schema: Schema): Schema => schema): Schema {
  return Object.fromEntries(names.map((name) => [name, wrap(ref(name))]))
}

function definitions(): Schema {
  const name = ofField(Identity.fields.name)
  const description = {
    name,
    parent: ref('entity'),
    ...components(kit.componentNames.filter((part) => part !== 'ground')),
  }
  const removable = components(kit.componentNames, orNull)
  return {
    ...mapValues(kit.components, withData),
    entity: {
      description: "An entity's name or its handle.",
      anyOf: [
        { type: 'string', minLength: 1 },
        { type: 'integer', minimum: 1 },
      ],
    },
    description: objectOf(description),
    patch: objectOf({ name, parent: orNull(ref('entity')), ...removable, position: ref('position') }),
    point: ofComponent(kit.components.position, checks.POINT_KEYS),
    weather: { anyOf: [ofField(checks.PRESET), ofComponent(kit.singletons.weather)] },
    sky: ofComponent(kit.singletons.sky),
    entry: { anyOf: Object.values(mapValues(kit.verbs, ofEntry)) },
  }
}

export function scenarioSchema(): Schema {
  const keys = {
    $schema: { type: 'string' },
    notes: { description: 'For people. The loader passes over them.', type: 'array', items: { type: 'string' } },
    version: { description: 'Of the scenario format.', const: SCENARIO_VERSION },
    features: {
      description: "The names of the game's own features that it needs.",
      ...listOf({ type: 'string' }, MOST_FEATURES),
    },
    ...mapValues(OPTION_FIELDS, ofField),
    seed: { anyOf: [ofField(OPTION_FIELDS.seed), { type: 'number' }] },
    ...Object.fromEntries(OPENING_VERBS.map((verb) => [verb, ofArgument(kit.verbs[verb].value)])),
    ground: {
      description: 'A patch for the entity "ground".',
      ...objectOf(components(['ground', 'wettable', 'substance', 'viewpoint'])),
    },
    images: { description: 'The file of each named image.', type: 'object', additionalProperties: ofField(IMAGE_FILE) },
    entities: { description: 'A parent comes before its children.', ...listOf(ref('description'), MOST_ENTITIES) },
    timeline: { description: 'Commands, each at a game second.', ...listOf(ref('entry'), MOST_ENTRIES) },
  }
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'A wetlight scenario',
    ...objectOf(keys),
    required: ['version'],
    definitions: definitions(),
  }
}
