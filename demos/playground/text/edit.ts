// Small changes to a text of JSON. Its comments and its layout stay as they were written.
import { ChangeSet, type ChangeSpec, Text } from '@codemirror/state'
import { type Node, createScanner, findNodeAtLocation, parseTree } from 'jsonc-parser'
import { oneLine } from '../../shell/hand-over'

export type Data = Record<string, unknown>

/** What may follow an item on its line. */
const REST_OF_LINE = /(?:[ \t,]|\/\*.*?\*\/)*(?:\/\/.*)?/y

const endOf = ({ offset, length }: Node): number => offset + length
const isData = (value: unknown): value is Data => typeof value === 'object' && value !== null && !Array.isArray(value)

export const childOf = (node: Node | undefined, ...path: (string | number)[]): Node | undefined =>
  node && findNodeAtLocation(node, path)

/** The methods that return changes only read, so many of those can be worked out from one parse and applied together. */
export class Edit {
  changes: ChangeSet
  private tree: Node | undefined

  constructor(public text: string) {
    this.changes = ChangeSet.empty(text.length)
  }

  get root(): Node {
    return (this.tree ??= parseTree(this.text, [], { allowTrailingComma: true }) as Node)
  }

  apply(specs: ChangeSpec): this {
    const changes = ChangeSet.of(specs, this.text.length)
    if (changes.empty) return this
    this.text = changes.apply(Text.of(this.text.split('\n'))).toString()
    this.changes = this.changes.compose(changes)
    this.tree = undefined
    return this
  }

  textOf(node: Node): string {
    return this.text.slice(node.offset, endOf(node))
  }

  replacing(node: Node, value: unknown): ChangeSpec {
    const insert = oneLine(value)
    return insert === this.textOf(node) ? [] : { from: node.offset, to: endOf(node), insert }
  }

  /** Objects merge, as patches do. */
  merging(node: Node, patch: unknown): ChangeSpec {
    if (node.type !== 'object' || !isData(patch)) return this.replacing(node, patch)
    const entries = Object.entries(patch).map(([key, value]) => ({ key, value, child: childOf(node, key) }))
    const added = entries.filter(({ child }) => !child).map(({ key, value }) => `${oneLine(key)}: ${oneLine(value)}`)
    return [entries.map(({ child, value }) => (child ? this.merging(child, value) : [])), this.appending(node, added)]
  }

  /** Items go on lines of their own where the last one has its own. */
  appending(node: Node, items: string[]): ChangeSpec {
    const last = node.children?.at(-1)
    if (items.length === 0) return []
    if (!last) return this.filling(node, items)
    const indent = this.indentOf(last)
    const closesLater = this.text.slice(endOf(last), endOf(node)).includes('\n')
    if (indent === undefined || !closesLater) return { from: endOf(last), insert: `, ${items.join(', ')}` }
    REST_OF_LINE.lastIndex = endOf(last)
    const from = endOf(last) + (REST_OF_LINE.exec(this.text)?.[0].length ?? 0)
    const lines = items.map((item) => `\n${indent}${item}`).join(',')
    if (this.commaAfter(last) !== undefined) return { from, insert: `${lines},` }
    return [
      { from: endOf(last), insert: ',' },
      { from, insert: lines },
    ]
  }

  /** Of a list, or the properties of an object. */
  removing(node: Node, items: Node[]): ChangeSpec {
    const children = node.children ?? []
    const gone = new Set(items)
    const lastKept = children.filter((child) => !gone.has(child)).at(-1)
    const wouldTrail = lastKept && this.commaAfter(children[children.length - 1]) === undefined
    return [items.map((item) => this.cutting(item)), wouldTrail ? this.cuttingComma(lastKept) : []]
  }

  private filling(node: Node, items: string[]): ChangeSpec {
    const from = node.offset + 1
    if (node.type === 'object') return { from, insert: ` ${items.join(', ')} ` }
    const isBare = node.length === 2
    return { from, insert: `\n    ${items.join(',\n    ')}${isBare ? '\n  ' : ''}` }
  }

  private cutting(item: Node): ChangeSpec {
    const comma = this.commaAfter(item)
    if (comma !== undefined && comma > endOf(item))
      return [{ from: item.offset, to: endOf(item) }, this.cuttingComma(item)]
    const end = comma === undefined ? endOf(item) : comma + 1
    const [space] = /^ *\n?/.exec(this.text.slice(end, end + 200)) as RegExpExecArray
    const indent = this.indentOf(item)
    const isWholeLine = indent !== undefined && space.endsWith('\n')
    if (isWholeLine) return { from: item.offset - indent.length, to: end + space.length }
    return { from: item.offset, to: end + space.replace('\n', '').length }
  }

  private cuttingComma(item: Node): ChangeSpec {
    const from = this.commaAfter(item)
    return from === undefined ? [] : { from, to: from + 1 }
  }

  private commaAfter(node: Node): number | undefined {
    const scanner = createScanner(this.text, true)
    scanner.setPosition(endOf(node))
    scanner.scan()
    return this.text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined
  }

  /** Undefined unless the node begins its line. */
  private indentOf({ offset }: Node): string | undefined {
    let start = offset
    while (this.text[start - 1] === ' ' || this.text[start - 1] === '\t') start--
    return this.text[start - 1] === '\n' ? this.text.slice(start, offset) : undefined
  }
}
