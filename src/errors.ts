import { distance } from 'fastest-levenshtein'

export type ErrorCode =
  | 'bad-value'
  | 'unknown-field'
  | 'unknown-name'
  | 'stale-handle'
  | 'duplicate-name'
  | 'parent-loop'
  | 'conflict'
  | 'bad-syntax'
  | 'bad-version'
  | 'bad-call'
  | 'bad-file'
  | 'damaged'
  | 'too-large'
  | 'no-webgl2'
  | 'gpu'

/** One thing wrong with some input. */
export interface Fault {
  code: ErrorCode
  /** Where in the input, such as `entities[2].light.lumens`. */
  path: string
  message: string
  /** Where the input was read from a file by its name. */
  file?: string
  /** Counted from 1, where the input was text. */
  line?: number
  column?: number
}

/** Checks stop looking after this many, so that a large file of nonsense is refused as fast as a small one. */
export const MOST_FAULTS = 100

/** With a file, the place is in the form that editors and terminals make a link of. */
export function describeFault({ file, path, message, line, column }: Fault): string {
  const place = !line ? file : file ? `${file}:${line}:${column}` : `line ${line}, column ${column}`
  return [place, path, message].filter(Boolean).join(': ')
}

/** Thrown for any input that wetlight refuses. The world is as it was before the call. */
export class WetlightError extends Error {
  override readonly name = 'WetlightError'
  readonly code: ErrorCode
  readonly path: string
  /** Everything that was found wrong; `code` and `path` are the first one's. */
  readonly faults: readonly Fault[]

  constructor(faults: readonly Fault[]) {
    super(faults.map(describeFault).join('\n'))
    this.code = faults[0].code
    this.path = faults[0].path
    this.faults = faults
  }
}

export function fail(code: ErrorCode, path: string, message: string): never {
  throw new WetlightError([{ code, path, message }])
}

/** Whatever is refused in this work is about this file. */
export function about<Result>(file: string, work: () => Result): Result {
  try {
    return work()
  } catch (error) {
    if (!(error instanceof WetlightError)) throw error
    throw new WetlightError(error.faults.map((fault): Fault => ({ file, ...fault })))
  }
}

export function joinPath(path: string, key: string): string {
  return path ? `${path}.${key}` : key
}

const LONGEST_QUOTE = 60

/** A value as it should read in a message. Never throws, whatever it is given. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value)
  }
  if (Array.isArray(value)) return 'a list'
  if (typeof value === 'function') return 'a function'
  return typeof value === 'object' && value !== null ? 'an object' : String(value)
}

/** ' Did you mean "x"?' if some candidate is near the word or begins with it, else nothing. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const wanted = word.slice(0, LONGEST_QUOTE).toLowerCase()
  let best = ''
  let fewestEdits = Math.max(2, wanted.length / 3) + 0.5
  for (const candidate of candidates) {
    const known = candidate.toLowerCase()
    const isPrefix = wanted.length >= 3 && known.startsWith(wanted)
    const edits = Math.min(distance(wanted, known), isPrefix ? 1.5 : Infinity)
    if (edits < fewestEdits && edits < known.length) {
      best = candidate
      fewestEdits = edits
    }
  }
  return best && ` Did you mean ${quote(best)}?`
}

/** The nearest of a short list of choices, or else all of them. */
export function suggest(word: string, choices: readonly string[]): string {
  return didYouMean(word, choices) || ` Use one of: ${choices.join(', ')}.`
}

export function requireFunction(value: unknown, path: string): void {
  if (typeof value !== 'function') fail('bad-value', path, `${quote(value)} is not a function.`)
}
