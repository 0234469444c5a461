// The forms in which cells are given and kept: rows of characters, a list of numbers, or runs packed into a text.

import { type Fault, quote } from '../errors'

export const MOST_CELLS = 16_000_000
export const EMPTY = '0'

export interface Cells {
  rows?: readonly string[]
  columns?: number
  cells?: string | readonly number[]
}

/** With the place in a map of their top left cell. */
export interface PlacedCells extends Cells {
  column?: number
  row?: number
}

/** Is given so many cells of one kind, from the `at`th on. */
export type Run = (name: string, at: number, count: number) => void

/** A kind, and how often it comes if not once. */
const PACKED_RUN = /\s*(\d{1,10}|\S)(?:\*([1-9]\d{0,9}))?(?=\s|$)/y

const SPACE = 32
const ZERO = 48

function refuse(faults: Fault[], path: string, message: string): void {
  faults.push({ code: 'bad-value', path, message })
}

function isTooLarge(count: number, path: string, faults: Fault[]): boolean {
  if (count > MOST_CELLS)
    faults.push({ code: 'too-large', path, message: `there are ${count} cells, and ${MOST_CELLS} is the most.` })
  return count > MOST_CELLS
}

export function checkRows(rows: unknown, path: string, faults: Fault[]): readonly string[] {
  if (!Array.isArray(rows) || typeof rows[0] !== 'string' || rows[0] === '') {
    refuse(
      faults,
      path,
      `${Array.isArray(rows) ? 'this' : quote(rows)} is not a list of rows of text. Give, say, ["..#", "###"].`,
    )
    return []
  }
  const columns = rows[0].length
  if (isTooLarge(columns * rows.length, path, faults)) return []
  const odd = rows.findIndex((row) => typeof row !== 'string' || row.length !== columns)
  if (odd < 0) return [...rows]
  const found = typeof rows[odd] === 'string' ? `has ${rows[odd].length} columns` : `is ${quote(rows[odd])}`
  refuse(faults, `${path}[${odd}]`, `row ${odd} ${found}, and row 0 has ${columns}. Make them alike.`)
  return []
}

/** Returns how many cells there are, or else where the text stops making sense, as a number below 0. */
export function eachPackedRun(packed: string, run?: Run): number {
  const end = packed.trimEnd().length
  let at = 0
  for (let index = 0; index < end;) {
    // Most runs of a detailed map are one number between spaces, and reading those by hand is several times faster.
    let after = index + 1
    let number = 0
    let code = packed.charCodeAt(index) === SPACE ? packed.charCodeAt(after) : 0
    if (code > ZERO)
      for (; code >= ZERO && code < ZERO + 10; code = packed.charCodeAt(++after)) number = 10 * number + code - ZERO
    if (code === SPACE && number > 0 && number < 1e9) {
      run?.(String(number), at, 1)
      at++
      index = after
      continue
    }
    PACKED_RUN.lastIndex = index
    const match = PACKED_RUN.exec(packed)
    if (!match) return -1 - index
    index = PACKED_RUN.lastIndex
    const count = Number(match[2] ?? 1)
    run?.(match[1], at, count)
    at += count
  }
  return at
}

export function checkCells(cells: unknown, path: string, faults: Fault[]): string | readonly number[] {
  if (typeof cells === 'string') {
    const count = eachPackedRun(cells)
    if (count < 0)
      refuse(faults, path, `${quote(cells.slice(-1 - count, 19 - count))} is not a run, such as "#" or "12*40".`)
    isTooLarge(count, path, faults)
    return cells
  }
  const isList = Array.isArray(cells) || (ArrayBuffer.isView(cells) && 'length' in cells)
  if (!isList) refuse(faults, path, `${quote(cells)} is not a list of numbers or a packed text.`)
  if (!isList || isTooLarge((cells as number[]).length, path, faults)) return ''
  const list = Array.isArray(cells) ? cells.slice() : Array.from(cells as Uint32Array)
  const odd = list.findIndex((cell) => !Number.isInteger(cell) || cell < 0)
  if (odd >= 0) refuse(faults, `${path}[${odd}]`, `${quote(list[odd])} is not a whole number from 0 up.`)
  return list
}

export function hasCells({ rows, cells }: Cells): boolean {
  return rows !== undefined || cells !== undefined
}

/** Of cells that have passed their checks. The rows may not come out whole. */
export function extentOf({ rows, columns = 0, cells = '' }: Cells): [columns: number, rows: number] {
  if (rows) return [rows[0].length, rows.length]
  return [columns, (typeof cells === 'string' ? eachPackedRun(cells) : cells.length) / columns]
}

function eachRunOfText(line: string, first: number, run: Run): void {
  for (let at = 0, end = 1; at < line.length; at = end++) {
    const code = line.charCodeAt(at)
    while (end < line.length && line.charCodeAt(end) === code) end++
    run(line[at], first + at, end - at)
  }
}

function eachRunOfNumbers(cells: readonly number[], run: Run): void {
  for (let at = 0, end = 1; at < cells.length; at = end++) {
    while (end < cells.length && cells[end] === cells[at]) end++
    run(String(cells[at]), at, end - at)
  }
}

export function eachRun({ rows, cells = '' }: Cells, run: Run): void {
  if (rows) rows.forEach((row, i) => eachRunOfText(row, i * row.length, run))
  else if (typeof cells === 'string') eachPackedRun(cells, run)
  else eachRunOfNumbers(cells, run)
}

/** Visits runs of one kind, cut at the ends of their rows, by their place in the map. */
export function eachSpan(
  given: PlacedCells,
  visit: (name: string, column: number, row: number, count: number) => void,
): void {
  const { column = 0, row = 0 } = given
  const columns = given.rows?.[0].length ?? given.columns ?? 1
  eachRun(given, (name, first, count) => {
    for (let at = first, end = first + count; at < end;) {
      const along = at % columns
      const span = Math.min(end - at, columns - along)
      visit(name, column + along, row + (at - along) / columns, span)
      at += span
    }
  })
}

export function isEmptyName(name: string): boolean {
  return name === EMPTY || name === '.' || name === ' '
}

export function packRun(name: string, count: number): string {
  return count === 1 ? name : `${name}*${count}`
}
