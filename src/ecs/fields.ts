// A component is one table of fields. Its arrays, its TypeScript type, its validation and its hash all follow from it.

import type { Fault } from '../errors'
import type { Points } from '../math/polygon'

export interface Arrays {
  f64: Float64Array
  f32: Float32Array
  u32: Uint32Array
  u8: Uint8Array
  text: string[]
}

export type Storage = keyof Arrays
export type Kind = 'number' | 'whole' | 'flag' | 'choice' | 'color' | 'text' | 'date' | 'points' | 'list' | 'data'

/** A value as an array holds it: a colour as 0xRRGGBB, a choice by its place, a date in Unix ms, points and lists as JSON. */
export type Stored = number | string

/**
 * `given` comes from users. `live` is computed and can be read. `inner` is a system's own memory.
 * An `input` comes from users too, but has no column: its feature keeps it in a form of its own.
 */
export type Access = 'given' | 'live' | 'inner' | 'input'

export interface Field<Value = unknown, S extends Storage = Storage, A extends Access = Access> {
  readonly kind: Kind
  readonly storage: S
  readonly access: A
  readonly meaning: string
  readonly unit: string
  readonly default: Stored
  readonly min: number
  readonly max: number
  readonly choices: readonly string[]
  /** For a list: the fields of each item. */
  readonly item?: Component
  /** For points and lists: what is wrong with them as a whole, if anything. */
  readonly problemOf?: (items: never) => string | undefined
  /** For data: notes what is wrong with a value, and returns a clean copy. */
  readonly check?: (input: unknown, path: string, faults: Fault[]) => unknown
  /** Its texts are long and seldom change, so each is hashed once. */
  readonly isBulk?: boolean
  /** A transition sets it at once. */
  readonly isStepwise?: boolean
  /** Never set: it carries the type that users give. */
  readonly value?: Value
}

interface NumberOptions {
  unit?: string
  default?: number
  min?: number
  max?: number
}

function field<Value, S extends Storage>(
  kind: Kind,
  storage: S,
  meaning: string,
  options: Partial<Pick<Field, 'unit' | 'default' | 'min' | 'max' | 'choices'>> = {},
): Field<Value, S, 'given'> {
  return {
    kind,
    storage,
    meaning,
    access: 'given',
    unit: '',
    default: 0,
    min: -1e12,
    max: 1e12,
    choices: [],
    ...options,
  }
}

export function number(meaning: string, options?: NumberOptions): Field<number, 'f64', 'given'> {
  return field('number', 'f64', meaning, options)
}

/** Half the memory of `number`, for things that come in thousands. */
export function single(meaning: string, options?: NumberOptions): Field<number, 'f32', 'given'> {
  return field('number', 'f32', meaning, options)
}

export function whole(meaning: string, options?: NumberOptions): Field<number, 'u32', 'given'> {
  return field('whole', 'u32', meaning, { min: 0, max: 0xffffffff, ...options })
}

export function share(meaning: string, initial: number): Field<number, 'f64', 'given'> {
  return number(meaning, { default: initial, min: 0, max: 1 })
}

/** An extent in metres, from a millimetre to 100 km. */
export function size(meaning: string, initial: number): Field<number, 'f64', 'given'> {
  return number(meaning, { unit: 'm', default: initial, min: 0.001, max: 100_000 })
}

/** An artistic control on top of the physics. */
export function multiplier(meaning: string): Field<number, 'f64', 'given'> {
  return number(meaning, { default: 1, min: 0, max: 1000 })
}

export function flag(meaning: string, initial = false): Field<boolean, 'u8', 'given'> {
  return field('flag', 'u8', meaning, { default: Number(initial) })
}

/** Stored by its place in `choices`, so add new ones at the end. */
export function choice<const Choice extends string>(
  meaning: string,
  choices: readonly Choice[],
  initial: NoInfer<Choice> = choices[0],
): Field<Choice, 'u8', 'given'> {
  return field('choice', 'u8', meaning, { choices, default: choices.indexOf(initial) })
}

export function color(meaning: string, initial: number): Field<string, 'u32', 'given'> {
  return field('color', 'u32', meaning, { default: initial })
}

export function text(meaning: string): Field<string, 'text', 'given'> {
  return field('text', 'text', meaning, { default: '', max: 256 })
}

/** The years 0000 to 9999, which are those that can be written with four digits. In Unix ms. */
export const DATES = { min: -62_167_219_200_000, max: 253_402_300_799_999 }

export function date(meaning: string, initial: number): Field<string, 'f64', 'given'> {
  return field('date', 'f64', meaning, { default: initial, ...DATES })
}

/** A list of at most `most` pairs of metres. An empty one stands for none. */
export function points(
  meaning: string,
  most: number,
  problemOf: (points: Points) => string | undefined,
): Field<Points, 'text', 'given'> {
  return { ...field('points', 'text', meaning, { default: '', unit: 'm', max: most }), problemOf }
}

/** A list of at most `most` objects, each with the fields of `item`. A patch replaces it whole. */
export function list<Item extends Component>(
  meaning: string,
  item: Item,
  most: number,
  problemOf: (items: Patch<Item>[]) => string | undefined,
): Field<Patch<Item>[], 'text', 'given'> {
  return { ...field('list', 'text', meaning, { default: '', max: most }), item, problemOf }
}

/** Any JSON that has a check of its own. A patch replaces it whole. */
export function data<Value>(
  meaning: string,
  initial: Value,
  check: (input: unknown, path: string, faults: Fault[]) => Value,
): Field<Value, 'text', 'given'> {
  return { ...field('data', 'text', meaning, { default: JSON.stringify(initial) }), check }
}

export function input<Value, S extends Storage>(given: Field<Value, S>): Field<Value, S, 'input'> {
  return { ...given, access: 'input' }
}

export function stepwise<F extends Field>(given: F): F {
  return { ...given, isStepwise: true }
}

export function live<Value, S extends Storage>(given: Field<Value, S>): Field<Value, S, 'live'> {
  return { ...given, access: 'live' }
}

export function inner<Value, S extends Storage>(given: Field<Value, S>): Field<Value, S, 'inner'> {
  return { ...given, access: 'inner' }
}

export type Fields = Readonly<Record<string, Field>>

export interface Component<F extends Fields = Fields, Preset extends string = string, Name extends string = string> {
  readonly name: Name
  readonly meaning: string
  /** Shared state is the same on every machine. Local state follows the camera and the drop budget. */
  readonly scope: 'shared' | 'local'
  readonly fields: F
  /** The fields that users may give. */
  readonly givenNames: readonly string[]
  /** Named patches. One given as `preset` fills in the fields that its patch leaves out. */
  readonly presets?: Readonly<Record<Preset, object>>
}

export function defineComponent<Name extends string, F extends Fields, Preset extends string = never>(
  name: Name,
  meaning: string,
  fields: F,
  scope: Component['scope'] = 'shared',
  presets?: Record<Preset, Patch<Component<F, never>>>,
): Component<F, Preset, Name> {
  return {
    name,
    meaning,
    scope,
    fields,
    presets,
    givenNames: Object.keys(fields).filter((key) => ['given', 'input'].includes(fields[key].access)),
  }
}

type ValuesWith<C extends Component, A extends Access> = {
  -readonly [K in keyof C['fields'] as C['fields'][K]['access'] extends A ? K : never]: NonNullable<
    C['fields'][K]['value']
  >
}

/** What a user may give for a component. */
export type Patch<C extends Component> = Partial<ValuesWith<C, 'given' | 'input'>> &
  PresetOf<keyof NonNullable<C['presets']>>

type PresetOf<Name> = [Name] extends [never] ? unknown : { preset?: Name }

/** What a user reads back. */
export type Values<C extends Component> = ValuesWith<C, 'given' | 'live'>

/** One array a field. */
export type Columns<C extends Component> = {
  [K in keyof C['fields'] as C['fields'][K]['access'] extends 'input' ? never : K]: Arrays[C['fields'][K]['storage']]
}

/** One stored value a field, for what a world has just one of. */
export type Singleton<C extends Component> = {
  -readonly [K in keyof C['fields']]: Arrays[C['fields'][K]['storage']][number]
}

/** Some components, each under its name. */
export type ByName<C extends Component> = { [Each in C as Each['name']]: Each }

export function createSingleton<C extends Component>({ fields }: C): Singleton<C> {
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, field.default])) as Singleton<C>
}
