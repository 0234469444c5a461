// Counts brackets and commas before any parsing, so that text past a limit costs one quick pass and no memory.
import { WetlightError } from '../errors'

const MOST_NESTING = 32

function refuse(text: string, at: number, path: string, message: string): never {
  let line = 1
  let start = 0
  for (let end = text.indexOf('\n'); end >= 0 && end < at; end = text.indexOf('\n', start)) {
    line++
    start = end + 1
  }
  throw new WetlightError([{ code: 'too-large', path, message, line, column: at - start + 1 }])
}

/** The last character of the string that begins here. */
function endOfString(text: string, start: number): number {
  let at = start + 1
  for (; at < text.length && text[at] !== '"'; at++) if (text[at] === '\\') at++
  return at
}

function endOfComment(text: string, start: number): number {
  if (text[start + 1] === '*') return text.indexOf('*/', start + 2) + 1 || text.length
  let at = start
  while (at < text.length && text[at] !== '\n' && text[at] !== '\r') at++
  return at
}

/** The keys of the outermost object, for as far as the text goes. */
export function* outerKeys(text: string): Generator<string> {
  let depth = 0
  let awaitsKey = false
  for (let at = 0; at < text.length; at++) {
    const letter = text[at]
    if (letter === '/') at = endOfComment(text, at)
    else if (letter === '{' || letter === '[') awaitsKey = ++depth === 1 && letter === '{'
    else if (letter === '}' || letter === ']') depth--
    else if (letter === ',') awaitsKey = depth === 1
    else if (letter === '"') {
      const start = at + 1
      at = endOfString(text, at)
      if (awaitsKey) yield text.slice(start, at)
      awaitsKey = false
    }
  }
}

/**
 * `mostItems` gives the limit on any one list or object under a key of the outermost object.
 * `mostBrackets` is the limit on all lists and objects together.
 */
export function refuseOutsize(text: string, mostItems: (key: string) => number, mostBrackets = Infinity): void {
  const counts: number[] = []
  let brackets = 0
  let key = ''
  let most = mostItems(key)
  let awaitsItem = false
  for (let at = 0; at < text.length; at++) {
    const letter = text[at]
    if (letter <= ' ') continue
    if (letter === '/') {
      at = endOfComment(text, at)
      continue
    }
    const beginsItem = awaitsItem && letter !== ']' && letter !== '}'
    if (beginsItem && ++counts[counts.length - 1] > most) refuse(text, at, key, `it may have ${most} items at most.`)
    awaitsItem = letter === ',' || letter === '[' || letter === '{'
    if (letter === '"') {
      const start = at
      at = endOfString(text, at)
      if (beginsItem && counts.length === 1) most = mostItems((key = text.slice(start + 1, Math.min(at, start + 60))))
    } else if (letter === ']' || letter === '}') {
      counts.pop()
    } else if (awaitsItem && letter !== ',') {
      if (counts.push(0) > MOST_NESTING) refuse(text, at, key, `brackets may nest ${MOST_NESTING} deep at most.`)
      if (++brackets > mostBrackets) refuse(text, at, key, `a file may have ${mostBrackets} objects and lists at most.`)
    }
  }
}
