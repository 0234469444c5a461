// Checks input against field tables. Each check notes every fault it finds and returns a clean copy.
import { type Fault, MOST_FAULTS, WetlightError, joinPath, quote, suggest } from '../errors'
import type { Point } from '../math/polygon'
import { clamp } from '../math/scalar'
import { type Component, DATES, type Field, type Patch, choice } from './fields'
import { shareOf, withoutCommas } from './numerals'

export type Data = Record<string, unknown>

export type Check<Clean = unknown> = (input: unknown, path: string, faults: Fault[]) => Clean

export function isData(value: unknown): value is Data {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Runs a check, and throws if it found anything. */
export function checked<Clean>(check: (faults: Fault[]) => Clean): Clean {
  const faults: Fault[] = []
  const clean = check(faults)
  if (faults.length > 0) throw new WetlightError(faults)
  return clean
}

/** For calls that run in every frame. A closure round their arguments would allocate even when nothing is wrong. */
export function checkAlone(field: Field, value: unknown, path: string): void {
  checked((faults) => checkValue(field, value, path, faults))
}

/** These keep what they hold out of their keys, so they would pass for `{}`. */
const OPAQUE = /^\[object (\w*Map|\w*Set|Date|Promise|RegExp|\w*ArrayBuffer|Number|String|Boolean)\]$/

export function isOpaque(input: Data): boolean {
  return Object.getPrototypeOf(input) !== Object.prototype && OPAQUE.test(Object.prototype.toString.call(input))
}

/** An object's own keys, and those of `known` that it has in another way, as by a class's getter. Methods do not count. */
export function keysOf(input: Data, known: readonly string[]): string[] {
  const keys = Object.keys(input)
  for (const key of known) {
    if (key in input && !keys.includes(key) && !(key in Object.prototype) && typeof input[key] !== 'function')
      keys.push(key)
  }
  return keys
}

/** Returns the known keys of an object. A key set to `undefined` counts as left out. */
export function checkKeys(input: unknown, known: readonly string[], path: string, faults: Fault[]): Data {
  if (!isData(input) || isOpaque(input)) {
    const problem = isData(input) ? 'this kind of object has no fields' : `${quote(input)} is not an object`
    faults.push({ code: 'bad-value', path, message: `${problem}. Give { ${known.join(', ')} }.` })
    return {}
  }
  const clean: Data = {}
  for (const key of keysOf(input, known)) {
    const value = input[key]
    if (value === undefined) continue
    if (known.includes(key)) {
      clean[key] = value
    } else if (faults.length < MOST_FAULTS) {
      const message = `${quote(key)} is not a field that can be given here.${suggest(key, known)}`
      faults.push({ code: 'unknown-field', path: joinPath(path, key), message })
    }
  }
  return clean
}

export function checkList<Item>(
  input: unknown,
  most: number,
  check: Check<Item>,
  path: string,
  faults: Fault[],
): Item[] {
  const clean: Item[] = []
  if (!Array.isArray(input)) {
    faults.push({ code: 'bad-value', path, message: `${quote(input)} is not a list.` })
  } else if (input.length > most) {
    faults.push({ code: 'too-large', path, message: `this list has ${input.length} items, and ${most} is the most.` })
  } else {
    for (let i = 0; i < input.length && faults.length < MOST_FAULTS; i++)
      clean.push(check(input[i], `${path}[${i}]`, faults))
  }
  return clean
}

/** Bad values are left out of the copy, so that later checks can go on with the rest. */
export function checkPatch<C extends Component>(component: C, input: unknown, path: string, faults: Fault[]): Patch<C> {
  const { fields, presets, givenNames } = component
  const clean = checkKeys(input, presets ? ['preset', ...givenNames] : givenNames, path, faults)
  if (presets && 'preset' in clean) {
    const { preset, ...rest } = clean
    const name = checkValue(presetField(presets), preset, joinPath(path, 'preset'), faults)
    return checkPatch(component, { ...presets[name], ...rest }, path, faults)
  }
  for (const name in clean) {
    clean[name] = checkValue(fields[name], clean[name], joinPath(path, name), faults)
    if (clean[name] === undefined) Reflect.deleteProperty(clean, name)
  }
  return clean as Patch<C>
}

export function presetField(presets: object): Field<string> {
  return choice('Fills in the fields that are left out.', Object.keys(presets))
}

const FARTHEST_POINT = 1e9

const checkPair: Check<Point> = (input, path, faults) => {
  const isCoordinate = (value: unknown): boolean => typeof value === 'number' && Math.abs(value) <= FARTHEST_POINT
  if (Array.isArray(input) && input.length === 2 && isCoordinate(input[0]) && isCoordinate(input[1])) {
    return [input[0] + 0, input[1] + 0]
  }
  faults.push({
    code: 'bad-value',
    path,
    message: `${quote(input)} is not a pair of finite numbers, such as [2, 0.5].`,
  })
  return [0, 0]
}

/** Its keys are put in the table's order, so that their order in a file changes no hash. */
function checkItem(item: Component, input: unknown, path: string, faults: Fault[]): Data {
  const clean: Data = checkPatch(item, input, path, faults)
  return Object.fromEntries(item.givenNames.filter((name) => name in clean).map((name) => [name, clean[name]]))
}

function checkItems(field: Field, input: unknown, path: string, faults: Fault[]): unknown[] | undefined {
  const before = faults.length
  const { item } = field
  const check: Check = item ? (...each) => checkItem(item, ...each) : checkPair
  const items = checkList(input, field.max, check, path, faults)
  const problem = faults.length === before && items.length > 0 && field.problemOf?.(items as never)
  if (problem) faults.push({ code: 'bad-value', path, message: `this ${problem}` })
  return faults.length === before ? items : undefined
}

export function checkValue<Value>(field: Field<Value>, input: unknown, path: string, faults: Fault[]): Value {
  if (field.kind === 'points' || field.kind === 'list') return checkItems(field, input, path, faults) as Value
  if (field.check) {
    const before = faults.length
    const data = field.check(input, path, faults)
    return (faults.length === before ? data : undefined) as Value
  }
  const clean = cleanValue(field, input)
  if (clean === undefined) {
    const code = field.kind === 'choice' && typeof input === 'string' ? 'unknown-name' : 'bad-value'
    faults.push({ code, path, message: `${quote(input)} ${complaint(field, input)}` })
  }
  return clean as Value
}

export function isInRange(field: Field, input: unknown): input is number {
  return typeof input === 'number' && input >= field.min && input <= field.max
}

function cleanValue(field: Field, input: unknown): unknown {
  if (field.kind === 'flag') return typeof input === 'boolean' ? input : undefined
  if (field.kind === 'number' || field.kind === 'whole') {
    const fits = isInRange(field, input) && (field.kind === 'number' || Number.isInteger(input))
    return fits ? input + 0 : undefined // adding 0 turns -0, which JSON cannot keep, into 0
  }
  if (typeof input !== 'string') return undefined
  if (field.kind === 'choice') return field.choices.find((choice) => choice.toLowerCase() === input.toLowerCase())
  if (field.kind === 'color') return cleanColor(input)
  if (field.kind === 'date') return cleanDate(input)
  // Composing can lengthen a text, and what is kept must pass this check again when a file is opened.
  const text = input.length <= field.max ? input.normalize('NFC') : input
  return text.length <= field.max ? text : undefined
}

function cleanColor(input: string): string | undefined {
  if (!/^#([\da-f]{3}){1,2}$/i.test(input)) return undefined
  return (input.length === 4 ? input.replace(/\w/g, '$&$&') : input).toLowerCase()
}

export const ISO_DATE =
  /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(?::(\d\d)(?:\.(\d+))?)?(?:Z|([+-])([01]\d|2[0-3]):?([0-5]\d)?)$/i

/** Engines differ in what else `Date.parse` takes, so it only ever sees the one form that the standard defines. */
function cleanDate(input: string): string | undefined {
  const match = ISO_DATE.exec(input)
  if (!match) return undefined
  const [, day, time, seconds = '00', fraction = '', sign, hours = '0', minutes = '0'] = match
  const standard = `${day}T${time}:${seconds}.${fraction.padEnd(3, '0').slice(0, 3)}Z`
  const local = new Date(standard)
  if (local.toJSON() !== standard) return undefined // 30 February, 25 o'clock
  const offsetMs = (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000
  return new Date(clamp(local.getTime() - offsetMs, DATES.min, DATES.max)).toISOString()
}

function mendOfNumber({ min, max }: Field, input: unknown): string {
  const written = typeof input === 'string' && input.length <= 40 ? input : ''
  const percent = typeof input === 'number' ? input : Number(/^([\d.]+) ?%$/.exec(written)?.[1])
  if (min === 0 && max === 1 && percent >= 0 && percent <= 100) return ` For ${percent} %, give ${shareOf(percent)}.`
  if (!/^-?\d+([.,]\d+)*$/.test(written)) return ''
  return ` Give ${Number.isNaN(Number(written)) ? withoutCommas(written) : Number(written)}, with no quotes.`
}

function complaint(field: Field, input: unknown): string {
  switch (field.kind) {
    case 'flag':
      return 'is not true or false.'
    case 'choice':
      return `is not known.${suggest(typeof input === 'string' ? input : '', field.choices)}`
    case 'color':
      return 'is not a colour. Give sRGB in hex, such as "#ffd9a0" or "#fd9".'
    case 'date':
      if (typeof input === 'string' && cleanDate(`${input}Z`)) {
        return `has no zone. Give ${quote(`${input}Z`)} for UTC, or your offset, such as ${quote(`${input}+02:00`)}.`
      }
      return 'is not a date with a time and a zone. Give, say, "2024-10-12T21:30Z" or "2024-10-12T23:30+02:00".'
    case 'text':
      return `is not text of at most ${field.max} characters.`
    default: {
      const range = `from ${field.min} to ${field.max}${field.unit && ` ${field.unit}`}`
      return `is not a ${field.kind === 'whole' ? 'whole ' : ''}number ${range}.${mendOfNumber(field, input)}`
    }
  }
}
