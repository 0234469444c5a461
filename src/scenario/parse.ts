// From a scenario's text to plain data, and from a fault's path back to its line and column.
import { type JSONPath, printParseErrorCode, visit } from 'jsonc-parser'
import { MOST_ENTRIES } from '../commands/cues'
import type { Data } from '../ecs/check'
import { withoutCommas } from '../ecs/numerals'
import { type ErrorCode, type Fault, MOST_FAULTS, WetlightError, joinPath, quote } from '../errors'
import { findSlip } from './brackets'
import { MOST_ENTITIES } from './check'
import { refuseOutsize } from './outsize'

/** Lists that are each within their limit could still add up to more objects than memory holds. */
const MOST_BRACKETS = 2_000_000

const OPTIONS = { allowTrailingComma: true }

/** The rest of a number that has a comma in it, and the space after that. */
const AFTER_COMMA = /^((?:,\d+)+(?:\.\d+)?(?:e[+-]?\d+)?)\s*/i

const MENDS: Record<string, string | undefined> = {
  InvalidSymbol: 'is not JSON. Put keys and text in straight double quotes, and write numbers such as 0.5.',
  PropertyNameExpected: 'is where a key in double quotes should be.',
  ValueExpected: 'is where a value should be.',
  ColonExpected: 'needs a colon before it.',
  CommaExpected: 'needs a comma before it.',
  CloseBraceExpected: 'comes before a closing }.',
  CloseBracketExpected: 'comes before a closing ].',
  EndOfFileExpected: 'comes after the end of the scenario.',
  UnexpectedEndOfString: 'has no closing quote.',
  UnexpectedEndOfComment: 'has no closing */.',
  UnexpectedEndOfNumber: 'is cut short. Write numbers such as 1, 0.5 or 2e3.',
  InvalidCharacter: 'has a tab or another control character in it. Write a space, or an escape such as \\t.',
  InvalidUnicode: 'has a lone backslash. Write / or \\\\.',
  InvalidEscapeCharacter: 'has a lone backslash. Write / or \\\\.',
}

export function pathOf(segments: JSONPath): string {
  return segments.reduce<string>((path, key) => (typeof key === 'number' ? `${path}[${key}]` : joinPath(path, key)), '')
}

/** An object or a list that is still open, and the key or place last begun in it. */
interface Level {
  value: Data | unknown[]
  key: string | number
}

class Builder {
  readonly root: unknown[] = []
  private readonly levels: Level[] = [{ value: this.root, key: 0 }]
  private line = 0
  private column = 0
  /** Where the last number began and ended. */
  private number = { start: 0, end: -2 }
  private skipTo = -1
  /** A key has been read, and its value has not. */
  private awaitsValue = false

  constructor(
    private readonly text: string,
    private readonly faults: Fault[],
  ) {
    visit(
      text,
      {
        onObjectBegin: (_, __, line, column) => this.at(line, column).open(Object.create(null)),
        onArrayBegin: (_, __, line, column) => this.at(line, column).open([]),
        onObjectEnd: () => void this.levels.pop(),
        onArrayEnd: () => void this.levels.pop(),
        onObjectProperty: (key, _, __, line, column) => this.at(line, column).beginKey(key),
        onLiteralValue: (value, start, length, line, column) => {
          if (typeof value === 'number') this.number = { start, end: start + length }
          this.at(line, column).add(value)
        },
        onError: (code, start, length, line, column) =>
          this.stumble(printParseErrorCode(code), start, length, line, column),
      },
      OPTIONS,
    )
  }

  private at(line: number, column: number): this {
    this.line = line + 1
    this.column = column + 1
    return this
  }

  private get level(): Level {
    return this.levels[this.levels.length - 1]
  }

  /** After a fatal fault the rest of the text cannot be trusted, so reading stops. */
  private note(code: ErrorCode, message: string, isFatal: boolean): void {
    const { faults, line, column } = this
    const isBetweenItems = isFatal && !this.awaitsValue
    const path = pathOf(this.levels.slice(1, isBetweenItems ? -1 : undefined).map(({ key }) => key))
    faults.push({ code, path, message, line, column })
    if (isFatal || faults.length >= MOST_FAULTS) throw new WetlightError(faults)
  }

  private add(item: unknown): void {
    const { level } = this
    const { value } = level
    this.awaitsValue = false
    if (Array.isArray(value)) level.key = value.push(item) - 1
    else value[level.key] = item // it has no prototype, so "__proto__" is a key like any other
  }

  private open(value: Level['value']): void {
    this.add(value)
    this.levels.push({ value, key: '' })
  }

  private beginKey(key: string): void {
    this.level.key = key
    this.awaitsValue = true
    if (key in this.level.value) this.note('conflict', `${quote(key)} is given twice. Keep one.`, false)
  }

  private stumble(problem: string, start: number, length: number, line: number, column: number): void {
    const { text, number } = this
    if (start <= this.skipTo) return
    const rest = start === number.end + 1 && AFTER_COMMA.exec(text.slice(number.end, number.end + 400))
    if (rest) {
      // The parser skips the rest and finds its feet, so the faults after this one can be listed too.
      const written = text.slice(number.start, number.end) + rest[1]
      this.skipTo = number.end + rest[0].length
      return this.note('bad-syntax', `${written} has a comma in it. Write ${withoutCommas(written)}.`, false)
    }
    const slip = findSlip(text)
    if (slip) throw new WetlightError([...this.faults, { code: 'bad-syntax', path: '', ...slip }])
    const token = length > 0 ? quote(text.slice(start, start + length)) : 'the end of the file'
    this.at(line, column).note('bad-syntax', `${token} ${MENDS[problem] ?? `is not JSON (${problem}).`}`, true)
  }
}

/** Notes the faults that leave the meaning clear enough to go on, and throws at any other. */
export function parseScenario(text: string, faults: Fault[]): unknown {
  refuseOutsize(text, (key) => (key === 'timeline' ? MOST_ENTRIES : MOST_ENTITIES), MOST_BRACKETS)
  return new Builder(text, faults).root[0]
}

/** A path, then those of the things that hold it. */
function pathsAround(path: string): string[] {
  const ends = [...path.slice(0, 1000).matchAll(/[.[]/g)].map(({ index }) => index)
  return [path, ...ends.reverse().map((end) => path.slice(0, end)), '']
}

/** Gives each fault the line and column of its key, or of the nearest thing around it, and puts them in that order. */
export function placeFaults(text: string, faults: Fault[]): Fault[] {
  const wanted = new Set(faults.flatMap(({ path }) => pathsAround(path)))
  const places = new Map<string, { line: number; column: number }>()
  const mark = (segments: JSONPath, line: number, column: number): boolean => {
    const path = pathOf(segments)
    if (wanted.has(path) && !places.has(path)) places.set(path, { line: line + 1, column: column + 1 })
    return true
  }
  visit(
    text,
    {
      onObjectBegin: (_, __, line, column, segments) => mark(segments(), line, column),
      onArrayBegin: (_, __, line, column, segments) => mark(segments(), line, column),
      onLiteralValue: (_, __, ___, line, column, segments) => mark(segments(), line, column),
      onObjectProperty: (key, _, __, line, column, segments) => mark([...segments(), key], line, column),
    },
    OPTIONS,
  )
  // The whole part of a number with a decimal comma may be out of range, and that is no news.
  const misread = new Set(faults.filter(({ code }) => code === 'bad-syntax').map(({ path }) => path))
  return faults
    .filter(({ line, path }) => line || !misread.has(path))
    .map((fault) => ({
      line: 1,
      column: 1,
      ...places.get(pathsAround(fault.path).find((path) => places.has(path)) ?? ''),
      ...fault,
    }))
    .sort((a, b) => a.line - b.line || a.column - b.column)
}
