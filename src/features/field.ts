// The kinds of field that a game's component can have.
import { type Check, checkKeys, checkList, checkValue, checked } from '../ecs/check'
import * as fields from '../ecs/fields'
import type { Field } from '../ecs/fields'
import { encode } from '../ecs/values'
import { fail } from '../errors'

export interface FieldOptions<Value> {
  default?: Value
  /** For the JSON Schema. */
  description?: string
}

export interface NumberFieldOptions extends FieldOptions<number> {
  min?: number
  max?: number
  unit?: string
}

/** A choice is stored in a byte. */
const MOST_CHOICES = 256

const WORD = fields.text('A word.')
const DESCRIPTION = { ...WORD, max: 4096 }
const checkWord: Check<string> = (input, path, faults) => checkValue(WORD, input, path, faults)

function withOptions<F extends Field>(plain: F, options: unknown = {}): F {
  const isNumber = plain.kind === 'number' || plain.kind === 'whole'
  const keys = ['default', 'description', ...(isNumber ? ['min', 'max', 'unit'] : [])]
  const given = checked((faults) => checkKeys(options, keys, '', faults))
  const read = (key: string, like: Field, otherwise: unknown): unknown =>
    given[key] === undefined ? otherwise : checked((faults) => checkValue(like, given[key], key, faults))
  const [min, max] = [read('min', plain, plain.min), read('max', plain, plain.max)] as number[]
  if (min > max) fail('conflict', 'min', `${min} is more than the \`max\` of ${max}.`)
  const field = { ...plain, min, max, unit: read('unit', WORD, ''), meaning: read('description', DESCRIPTION, '') }
  const initial = read('default', field, undefined)
  if (initial !== undefined) return { ...field, default: encode(field, initial) }
  return isNumber ? { ...field, default: Math.min(Math.max(0, min), max) } : field
}

function choice<const Choice extends string>(
  choices: readonly Choice[],
  options?: FieldOptions<NoInfer<Choice>>,
): Field<Choice, 'u8', 'given'> {
  const words = checked((faults) => checkList(choices, MOST_CHOICES, checkWord, 'choices', faults)) as Choice[]
  if (words.length === 0 || new Set(words).size < words.length)
    fail('bad-value', 'choices', 'give one or more words, each of them once.')
  return withOptions(fields.choice('', words), options)
}

/** Each says how its column holds a value. Numbers and colours travel in a transition; the rest change at once. */
export const field = {
  /** In a `Float64Array`. */
  number: (options?: NumberFieldOptions): Field<number, 'f64', 'given'> => withOptions(fields.number(''), options),
  /** From 0 to 2³² - 1, in a `Uint32Array`. It can hold an entity's handle. */
  integer: (options?: NumberFieldOptions): Field<number, 'u32', 'given'> => withOptions(fields.whole(''), options),
  /** As 0 or 1. */
  boolean: (options?: FieldOptions<boolean>): Field<boolean, 'u8', 'given'> => withOptions(fields.flag(''), options),
  /** As its place among the choices. */
  choice,
  /** As 0xRRGGBB. White by default. */
  color: (options?: FieldOptions<string>): Field<string, 'u32', 'given'> =>
    withOptions(fields.color('', 0xffffff), options),
  /** Of 256 characters at most. */
  text: (options?: FieldOptions<string>): Field<string, 'text', 'given'> => withOptions(fields.text(''), options),
}
