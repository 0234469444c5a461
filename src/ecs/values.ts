// Between values as users write them and values as arrays hold them.
import { clamp } from '../math/scalar'
import {
  type Component,
  type Field,
  type Patch,
  type Singleton,
  type Stored,
  type Values,
  createSingleton,
} from './fields'

/** For a value that `checkValue` returned. */
export function encode(field: Field, value: unknown): Stored {
  switch (field.kind) {
    case 'flag':
      return Number(value)
    case 'choice':
      return field.choices.indexOf(value as string)
    case 'color':
      return parseInt((value as string).slice(1), 16)
    case 'date':
      return Date.parse(value as string)
    case 'points':
    case 'list':
      return (value as unknown[]).length > 0 ? JSON.stringify(value) : ''
    case 'data':
      return JSON.stringify(value)
    default:
      return value as Stored
  }
}

export function decode(field: Field, stored: Stored): Stored | boolean | unknown[] {
  switch (field.kind) {
    case 'flag':
      return stored === 1
    case 'choice':
      return field.choices[stored as number]
    case 'color':
      return `#${stored.toString(16).padStart(6, '0')}`
    case 'date':
      return new Date(stored).toISOString()
    case 'points':
    case 'list':
    case 'data':
      return JSON.parse((stored as string) || '[]')
    default:
      return stored
  }
}

/** As a command would take it. The simulation can overshoot a range by its last bit, and the clock pass the year 9999. */
export function givenValue(field: Field, stored: Stored): unknown {
  const hasRange = field.kind === 'number' || field.kind === 'date'
  return decode(field, hasRange ? clamp(stored as number, field.min, field.max) + 0 : stored)
}

/** A checked patch as stored values, with the defaults for what it leaves out. */
export function filledIn<C extends Component>(component: C, patch: Patch<C>): Singleton<C> {
  const given = Object.entries(patch).map(([name, value]) => [name, encode(component.fields[name], value)])
  return { ...createSingleton(component), ...Object.fromEntries(given) }
}

/** A plain copy of the fields that users may read, which a command would take again. */
export function readValues<C extends Component>(component: C, read: (name: string) => Stored): Values<C> {
  const readable = Object.entries(component.fields).filter(
    ([, field]) => field.access === 'given' || field.access === 'live',
  )
  return Object.fromEntries(readable.map(([name, field]) => [name, givenValue(field, read(name))])) as Values<C>
}

/** The same fields as getters, so that reading them in every frame allocates nothing. */
export function liveValues<C extends Component>(component: C, read: (name: string) => Stored): Readonly<Values<C>> {
  const values = {}
  for (const [name, field] of Object.entries(component.fields)) {
    if (field.access === 'inner') continue
    Object.defineProperty(values, name, { enumerable: true, get: () => decode(field, read(name)) })
  }
  return Object.freeze(values) as Values<C>
}
