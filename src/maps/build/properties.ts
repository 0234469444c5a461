// A designer's properties as the fields of a component.
import { type Data, checkPatch, isData } from '../../ecs/check'
import type { Component, Field, Patch } from '../../ecs/fields'
import type { Fault } from '../../errors'

/** LDtk capitalises names by itself, and may part their words. */
export function plainName(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '')
}

export function nameAmong(names: readonly string[], given: string): string | undefined {
  return names.find((name) => plainName(name) === plainName(given))
}

export function propertyOf(properties: Data, name: string): unknown {
  return Object.entries(properties).find(([key]) => plainName(key) === plainName(name))?.[1]
}

/** A property is text unless it is given a type, and Tiled's colours begin with their alpha. */
export function valueFor(kind: Field['kind'] | undefined, value: unknown): unknown {
  if (typeof value !== 'string') return value
  if (kind === 'color') return value.replace(/^#[\da-f]{2}([\da-f]{6})$/i, '#$1')
  if (kind === 'flag' && /^(true|false)$/i.test(value)) return value.toLowerCase() === 'true'
  return (kind === 'number' || kind === 'whole') && /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : value
}

/** `label` says whose they are. With `only`, other properties are the game's own; without it, they are faults. */
export function fieldsFrom<C extends Component>(
  component: C,
  properties: unknown,
  label: string,
  faults: Fault[],
  only?: readonly string[],
): Patch<C> {
  const entries = Object.entries(isData(properties) ? properties : {}).flatMap(([key, value]) => {
    const name = nameAmong(only ?? ['preset', ...component.givenNames], key)
    if (value === '' || value === null || (only && !name)) return []
    return [[name ?? key, valueFor(name === undefined ? name : component.fields[name]?.kind, value)]]
  })
  const given = Object.fromEntries(entries)
  const found: Fault[] = []
  const clean = checkPatch(component, isData(properties) ? given : properties, '', found) as Data
  faults.push(...found.map((fault) => ({ ...fault, path: fault.path ? `${label}, property ${fault.path}` : label })))
  // A preset stays a name, so that the scenario stays short.
  const kept = Object.keys(given).filter((key) => key in clean || key === 'preset')
  return Object.fromEntries(kept.map((key) => [key, clean[key] ?? given[key]])) as Patch<C>
}
