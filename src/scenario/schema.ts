// The JSON Schema of fields and components. tools/scenario-schema.ts makes that of scenarios from these.
import { ISO_DATE, presetField } from '../ecs/check'
import type { Component, Field, Kind } from '../ecs/fields'
import { decode } from '../ecs/values'

export type Schema = Record<string, unknown>

export const orNull = (schema: Schema): Schema => ({ anyOf: [schema, { type: 'null' }] })
export const objectOf = (properties: Schema): Schema => ({ type: 'object', properties, additionalProperties: false })
export const listOf = (items: Schema, maxItems: number): Schema => ({ type: 'array', items, maxItems })

/** A schema's patterns take no flags. */
function inAnyCase(word: string): string {
  return word.replace(/[a-z]/gi, (letter) => `[${letter.toLowerCase()}${letter.toUpperCase()}]`)
}

const KINDS: Record<Kind, (field: Field) => Schema> = {
  number: ({ min, max }) => ({ type: 'number', minimum: min, maximum: max }),
  whole: ({ min, max }) => ({ type: 'integer', minimum: min, maximum: max }),
  flag: () => ({ type: 'boolean' }),
  // Editors complete from the list, and the pattern lets "Brick" by, as the loader does.
  choice: ({ choices }) => ({
    type: 'string',
    anyOf: [{ enum: choices }, { pattern: `^(${choices.map(inAnyCase).join('|')})$` }],
  }),
  color: () => ({ type: 'string', pattern: '^#([0-9a-fA-F]{3}){1,2}$' }),
  text: ({ max }) => ({ type: 'string', maxLength: max }),
  points: ({ max }) => listOf({ ...listOf({ type: 'number' }, 2), minItems: 2 }, max),
  list: ({ item, max }) => listOf(ofComponent(item as Component), max),
  data: () => ({}), // tools/scenario-schema.ts knows their forms
  date: () => ({ type: 'string', pattern: ISO_DATE.source.replace('[T ]', '[Tt ]').replace('Z', '[Zz]') }),
}

export function ofField(field: Field): Schema {
  const value = decode(field, field.default)
  const hasDefault = typeof value !== 'number' || value >= field.min
  const description = field.unit ? `${field.meaning} (${field.unit})` : field.meaning
  return { description, ...KINDS[field.kind](field), ...(hasDefault && { default: value }) }
}

export function ofComponent({ meaning, fields, givenNames, presets }: Component, names = givenNames): Schema {
  const keys = Object.fromEntries(names.map((name) => [name, ofField(fields[name])]))
  return { description: meaning, ...objectOf({ ...(presets && { preset: ofField(presetField(presets)) }), ...keys }) }
}

/** Adds a game's components to the schema of scenarios, in place. */
export function addComponents(schema: Schema, components: Component[]): Schema {
  const { description, patch } = schema.definitions as Record<string, { properties: Schema }>
  for (const component of components) {
    description.properties[component.name] = ofComponent(component)
    patch.properties[component.name] = orNull(ofComponent(component))
  }
  return schema
}
