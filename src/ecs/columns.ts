// Searches columns for what differs, bit for bit. Doubles, which are most of them, have loops of their own: V8 makes
// one that has seen every kind of array several times slower.
import type { Stored } from './fields'

type Values = ArrayLike<Stored>

/** Fewer rows than this do not pay for a view of their bytes. */
const MANY_ROWS = 128

/** How many rows are known to repeat the first eight bytes. One loop over words serves every kind of number. */
function repeatingRows({ buffer, BYTES_PER_ELEMENT }: Uint8Array, rows: number): number {
  const end = (rows * BYTES_PER_ELEMENT) >> 2
  const words = new Int32Array(buffer, 0, end)
  const { 0: a, 1: b } = words
  let at = 0
  while (at + 4 <= end && !((words[at] ^ a) | (words[at + 1] ^ b) | (words[at + 2] ^ a) | (words[at + 3] ^ b))) at += 4
  return (4 * at) / BYTES_PER_ELEMENT
}

/** Whether the first rows of a table's column all hold one value. */
export function isAll(column: Values, rows: number, value: Stored): boolean {
  let row = 0
  if (Array.isArray(column)) while (row < rows && column[row] === value) row++
  else
    while (row < rows && Object.is(column[row], +value))
      if (++row === 8 && rows > MANY_ROWS) row = Math.max(row, repeatingRows(column as Uint8Array, rows))
  return row === rows
}

/** The first row from this one on in which two columns differ, or else `end`. */
export function nextDifference(a: Values, b: Values, row: number, end: number): number {
  if (a instanceof Float64Array && b instanceof Float64Array) while (row < end && Object.is(a[row], b[row])) row++
  else if (a instanceof Uint32Array && b instanceof Uint32Array) while (row < end && a[row] === b[row]) row++
  else if (Array.isArray(b)) while (row < end && a[row] === b[row]) row++
  else while (row < end && Object.is(a[row], b[row])) row++
  return row
}
