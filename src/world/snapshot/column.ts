// One column of a snapshot: its values as a table stores them, and whether its field can hold them.
import { checkValue, checked } from '../../ecs/check'
import type { Field, Stored } from '../../ecs/fields'
import { decode } from '../../ecs/values'
import { fail, quote } from '../../errors'
import { type NumberArray, damaged } from './format'

const LATEST_DATE = 8.64e15

export interface Given {
  field: Field
  path: string
  values: ArrayLike<Stored>
  words: string[] | undefined
}

function storedWord({ kind, choices }: Field, path: string, word: string): Stored {
  if (kind !== 'choice') return word
  if (choices.includes(word)) return choices.indexOf(word)
  return fail('bad-version', path, `${quote(word)} is a choice that only a later release knows. Update wetlight.`)
}

export function readColumn(field: Field, path: string, numbers: NumberArray, words: string[] | undefined): Given {
  if ((field.storage === 'text' || field.kind === 'choice') !== !!words) damaged(`${path} is of the wrong kind`)
  if (!words) return { field, path, values: numbers, words }
  const stored = words.map((word) => storedWord(field, path, word))
  const values = new Array<Stored>(numbers.length)
  for (let row = 0; row < values.length; row++) values[row] = stored[numbers[row]] ?? damaged(`${path} lacks a word`)
  return { field, path, values, words }
}

/** Ranges bind what users give. The simulation's own numbers need only be finite. */
function rangeOf(field: Field, isPool: boolean): [min: number, max: number] {
  if (field.kind === 'date') return [-LATEST_DATE, LATEST_DATE]
  if (field.kind === 'flag') return [0, 1]
  if (field.kind === 'color') return [0, 0xffffff]
  if (field.kind === 'whole') return [field.min, field.max]
  if (isPool || field.access !== 'given') return [-Number.MAX_VALUE, Number.MAX_VALUE]
  const rounding = 1e-6 * Math.min(1, field.max - field.min) // a transition can overshoot by its last bit
  return [field.min - rounding, field.max + rounding]
}

/** Whether a command could have put this text in the field. */
function canBeGiven(field: Field, word: string): boolean {
  try {
    checked((faults) => checkValue(field, decode(field, word), '', faults))
    return true
  } catch {
    return word === field.default
  }
}

/** Apart from the full check, so that it sees only fractions, which are most of a file. */
function areWithin(numbers: NumberArray, min: number, max: number): boolean {
  for (let row = 0, end = numbers.length; row < end; row++) {
    const value = numbers[row]
    if (!(value >= min && value <= max)) return false
  }
  return true
}

function checkNumbers(field: Field, path: string, numbers: NumberArray, isPool: boolean): void {
  const [min, max] = rangeOf(field, isPool)
  const isWhole = field.storage === 'u32' || field.storage === 'u8'
  if (!isWhole && areWithin(numbers, min, max)) return
  if (numbers instanceof Uint32Array && min <= 0 && max >= 0xffffffff) return
  for (let row = 0; row < numbers.length; row++) {
    const value = numbers[row]
    const isSound = value >= min && value <= max && (!isWhole || Number.isInteger(value))
    if (!isSound && value !== field.default) damaged(`${path} cannot be ${value}`)
  }
}

export function checkColumn({ field, path, values, words }: Given, isPool: boolean): void {
  if (!words) return checkNumbers(field, path, values as NumberArray, isPool)
  if (isPool || field.kind === 'choice' || field.access !== 'given') return
  for (const word of words) if (!canBeGiven(field, word)) damaged(`${path} cannot be ${quote(word)}`)
}
