// A parser notices a slipped bracket lines later, and blames what it finds there. The indentation shows where it really is.
import { type ParseError, createScanner, parse } from 'jsonc-parser'

/** Each mend is tried by parsing the whole text again, so these bound the work. */
const LONGEST_TEXT = 300_000
const MOST_SUSPECTS = 4
const MOST_TOKENS_IN_LINE = 120

const CLOSERS: Record<string, string | undefined> = { '{': '}', '[': ']' }

interface Token {
  text: string
  offset: number
  /** From 0. */
  line: number
  column: number
  /** Of its line. */
  indent: number
}

export interface Slip {
  /** From 1. */
  line: number
  column: number
  message: string
}

const isCloser = ({ text }: Token): boolean => text === '}' || text === ']'

function tokensOf(text: string): Token[] {
  const scanner = createScanner(text, true)
  const tokens: Token[] = []
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const [offset, line, column] = [
      scanner.getTokenOffset(),
      scanner.getTokenStartLine(),
      scanner.getTokenStartCharacter(),
    ]
    const last = tokens.at(-1)
    const indent = last?.line === line ? last.indent : column
    tokens.push({ text: text.slice(offset, scanner.getPosition()), offset, line, column, indent })
  }
  return tokens
}

/** The lines whose brackets disagree with the indentation, or with each other. */
function* suspectsAmong(tokens: Token[]): Generator<number> {
  const open: number[] = []
  for (const [i, token] of tokens.entries()) {
    const at = open.at(-1) ?? -1
    const opener: Token | undefined = tokens[at]
    const isOutdented = opener && opener.line < token.line && token.indent + Number(isCloser(token)) <= opener.indent
    if (isOutdented) {
      yield token.text === ',' ? token.line : tokens[at + 1].line === opener.line ? opener.line : tokens[i - 1].line
      yield tokens[i - 1].line
    } else if (opener && token.column === token.indent && tokens[i + 1]?.text === ':') {
      // A key that starts a line belongs in an object, and under that one's first key.
      const first = tokens[at + 1]
      if (opener.text === '[' || (first.line === opener.line && first.column > token.column)) yield tokens[i - 1].line
    }
    if (CLOSERS[token.text]) open.push(i)
    if (!isCloser(token)) continue
    // What starts on its opener's line may end on a deeper one.
    const isEarly = opener && token.indent > opener.indent && tokens[at + 1].line > opener.line
    if (!opener || CLOSERS[opener.text] !== token.text || isEarly) yield token.line
    open.pop()
  }
}

/** Each is the text with one bracket of a line changed, from the line's end back. */
function* mendsOf(text: string, inLine: Token[]): Generator<[mended: string, at: Token, message: string]> {
  const splice = (from: number, to: number, put: string): string => text.slice(0, from) + put + text.slice(to)
  const backward = inLine.slice(0, MOST_TOKENS_IN_LINE).reverse()
  for (const token of backward.filter(isCloser)) {
    const other = token.text === '}' ? ']' : '}'
    yield [splice(token.offset, token.offset + 1, other), token, `this ${token.text} should be a ${other}.`]
    yield [splice(token.offset, token.offset + 1, ''), token, `this line has one ${token.text} too many. Remove it.`]
  }
  for (const token of backward) {
    const at = token.offset + (token.text === ',' ? 0 : token.text.length)
    for (const closer of '}]') yield [splice(at, at, closer), token, `this line lacks a closing ${closer}. Add one.`]
  }
}

function isJson(text: string): boolean {
  const errors: ParseError[] = []
  parse(text, errors, { allowTrailingComma: true })
  return errors.length === 0
}

/** The one bracket to add, remove or change that makes a text sound, if there is one. */
export function findSlip(text: string): Slip | undefined {
  if (text.length > LONGEST_TEXT) return undefined
  const tokens = tokensOf(text)
  for (const line of [...new Set(suspectsAmong(tokens))].slice(0, MOST_SUSPECTS)) {
    for (const [mended, { column }, message] of mendsOf(
      text,
      tokens.filter((token) => token.line === line),
    ))
      if (isJson(mended)) return { line: line + 1, column: column + 1, message }
  }
  return undefined
}
