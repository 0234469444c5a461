// Makes the classes that Tiled's Custom Types Editor imports, from the field tables.
import { PRESET } from '../src/commands/check'
import { Sky } from '../src/components/sky'
import { TileKind, Tiles } from '../src/components/tiles'
import { presetField } from '../src/ecs/check'
import { type Component, type Field, type Fields, flag } from '../src/ecs/fields'
import { decode } from '../src/ecs/values'
import { LIGHT_FIELDS, SKY_FIELDS, USUAL } from '../src/maps/build/setting'
import { HEIGHT_FIELDS, KIND_FIELDS } from '../src/maps/build/solid-rules'
import { CLASSES } from '../src/maps/build/things'

const TYPES: Partial<Record<Field['kind'], string>> = {
  number: 'float',
  whole: 'int',
  flag: 'bool',
  choice: 'string',
  color: 'color',
  text: 'string',
}

function pick({ fields }: Component, names: readonly string[]): Fields {
  return Object.fromEntries(names.map((name) => [name, fields[name]]))
}

/** The empty choice comes first, since Tiled saves only what differs from a member's default. */
function fieldsOf(component: Component): Fields {
  const preset = component.presets && presetField({ '': {}, ...component.presets })
  return { ...(preset && { preset }), ...pick(component, component.givenNames) }
}

/** With an enum for each of its choices. Tiled has no type for lists, so those are left out. */
function classOf(name: string, useAs: string[], fields: Fields, defaults: Record<string, unknown> = {}): object[] {
  const given = Object.entries(fields).filter(([, { kind }]) => kind in TYPES)
  const enums = given
    .filter(([, { kind }]) => kind === 'choice')
    .map(([key, { choices }]) => ({
      ...{ name: `${name}.${key}`, type: 'enum', storageType: 'string' },
      ...{ values: choices, valuesAsFlags: false },
    }))
  const members = given.map(([key, field]) => {
    const value = defaults[key] ?? decode(field, field.default)
    return {
      name: key,
      type: TYPES[field.kind],
      ...(field.kind === 'choice' && { propertyType: `${name}.${key}` }),
      value: field.kind === 'color' ? String(value).replace('#', '#ff') : value,
    }
  })
  return [...enums, { name, type: 'class', useAs, color: '#ff5aa9e6', drawFill: true, members }]
}

export function tiledClasses(): string {
  const ofTile = { solid: flag(''), overhead: flag(''), ...pick(TileKind, [...KIND_FIELDS, ...HEIGHT_FIELDS]) }
  const ofMap = { weather: PRESET, ...pick(Sky, SKY_FIELDS), ...pick(Tiles, [...LIGHT_FIELDS, 'wallHeight']) }
  const types = [
    ...CLASSES.flatMap((component) => classOf(component.name, ['object', 'tile', 'property'], fieldsOf(component))),
    ...classOf('surface', ['tile', 'tileset', 'layer', 'object'], ofTile),
    ...classOf('level', ['map'], ofMap, USUAL),
  ]
  return `${JSON.stringify(
    types.map((type, i) => ({ id: i + 1, ...type })),
    null,
    2,
  )}\n`
}
