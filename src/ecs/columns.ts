// Searches columns for what differs, bit for bit. Doubles, which are most of them, have loops of their own: V8 makes
// one that has seen every kind of array several times slower.
import type { Stored } from './fields'

type Values = ArrayLike<Stored>

/** Whether the first rows all hold one value. */
export function isAll(column: Values, rows: number, value: Stored): boolean {
  let row = 0
  if (column instanceof Float64Array) while (row < rows && Object.is(column[row], +value)) row++
  else if (Array.isArray(column)) while (row < rows && column[row] === value) row++
  else while (row < rows && Object.is(column[row], +value)) row++
  return row === rows
}

/** The first row from this one on in which two columns differ, or else `end`. */
export function nextDifference(a: Values, b: Values, row: number, end: number): number {
  if (a instanceof Float64Array && b instanceof Float64Array) while (row < end && Object.is(a[row], b[row])) row++
  else if (Array.isArray(b)) while (row < end && a[row] === b[row]) row++
  else while (row < end && Object.is(a[row], b[row])) row++
  return row
}
