// From a file's text to plain data. Broken syntax is refused by its line.
import { visit } from 'jsonc-parser'
import { type TNode, parse } from 'txml/txml'
import { WetlightError, fail } from '../../errors'

/** Each costs some hundred bytes once it is parsed. */
const MOST_ELEMENTS = 2_000_000

/**
 * The parser forgives a file that is cut short, so this goes after the text, and must come out as its last element.
 * The comment ends the parser's search for the closing tags that it knows from HTML.
 */
const END = '<end/><!--</script></style>-->'

function refuse(text: string, at: number, message: string): never {
  const before = text.slice(0, at)
  const place = { line: countOf(before, '\n') + 1, column: at - before.lastIndexOf('\n') }
  const mend = 'Restore the file, or save it again from its editor.'
  throw new WetlightError([{ code: 'bad-syntax', path: '', message: `${message} ${mend}`, ...place }])
}

function refuseCut(text: string): never {
  refuse(text, text.trimEnd().length, 'the file is cut short here.')
}

function countOf(text: string, letter: string): number {
  let count = 0
  for (let at = text.indexOf(letter); at >= 0; at = text.indexOf(letter, at + 1)) count++
  return count
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    // Engines differ in whether their own message has the place.
    const onError = (_: unknown, at: number, length: number): never =>
      at + length >= text.trimEnd().length && !/^[\]}]/.test(text.slice(at))
        ? refuseCut(text)
        : refuse(text, at, 'this is not JSON.')
    visit(text, { onError }, { disallowComments: true })
    return refuse(text, 0, 'this is not JSON.')
  }
}

/** The parser's message has the line, from 0, and the column. */
function refuseClosingTag(text: string, error: Error): never {
  const [, line, column] = /Line: (\d+)\nColumn: (\d+)/.exec(error.message)?.map(Number) ?? []
  if (line === undefined) throw error
  const at = text.split('\n', line).reduce((sum, { length }) => sum + length + 1, column - 1)
  return at >= text.length ? refuseCut(text) : refuse(text, at, 'this tag closes another than the one that is open.')
}

/** Returns the root. A DOCTYPE is passed over, so only XML's own five entities and numbered ones are replaced. */
export function parseXml(given: string): TNode {
  const text = given.replace(/\r\n?/g, '\n')
  if (countOf(text, '<') > MOST_ELEMENTS)
    fail('too-large', '', `it has over ${MOST_ELEMENTS} tags. In Tiled, set the Tile Layer Format to CSV or Base64.`)
  let nodes: (TNode | string)[]
  try {
    nodes = parse(text + END, { decodeEntities: true, selfClosingTags: [] }) as (TNode | string)[]
  } catch (error) {
    refuseClosingTag(text, error as Error)
  }
  const elements = nodes.filter((node): node is TNode => typeof node === 'object' && node.tagName[0] !== '?')
  return elements.length > 1 && elements.at(-1)?.tagName === 'end' ? elements[0] : refuseCut(text)
}
