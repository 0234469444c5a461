// Completion and hover help.
import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  snippet,
  startCompletion,
} from '@codemirror/autocomplete'
import type { EditorView, Tooltip } from '@codemirror/view'
import {
  type JSONPath,
  type Node,
  findNodeAtLocation,
  findNodeAtOffset,
  getLocation,
  getNodePath,
  parseTree,
} from 'jsonc-parser'
import { make } from '../../shell/dom'
import { isImageField } from '../image-names'
import { ENTITY, type Schema, formsAt, formsOf } from './schema'

/** A bound beyond this only keeps the arithmetic safe, and tells the reader nothing. */
const LARGEST_BOUND = 1e8

const choicesOf = (forms: Schema[]): unknown[] =>
  forms.flatMap((form) => form.enum ?? (form.type === 'boolean' ? [true, false] : (form.const ?? [])))

const defaultOf = (forms: Schema[]): unknown => forms.find((form) => 'default' in form)?.default

function rangeOf(forms: Schema[]): string {
  const { minimum = -Infinity, maximum = Infinity } = forms.find((form) => 'minimum' in form) ?? {}
  if (minimum < -LARGEST_BOUND) return ''
  return maximum > LARGEST_BOUND ? `From ${minimum} up.` : `From ${minimum} to ${maximum}.`
}

function helpOf(forms: Schema[]): HTMLElement | null {
  const meanings = new Set(forms.flatMap(({ description }) => description ?? []))
  const [choices, usual] = [[...new Set(choicesOf(forms))], defaultOf(forms)]
  const facts = [
    choices.length > 0 ? `One of: ${choices.join(', ')}.` : rangeOf(forms),
    usual === undefined ? '' : `By default ${JSON.stringify(usual)}.`,
  ]
  if (meanings.size === 0) return null
  return make(
    'div',
    'help',
    make('p', '', [...meanings].slice(0, 2).join(' ')),
    make('small', '', facts.join(' ').trim()),
  )
}

/** What follows a key, as a snippet. Where there are choices, the caret waits for one. */
function valueSnippet(forms: Schema[]): string {
  const { type } = forms.find((form) => form.type) ?? {}
  const usual = defaultOf(forms)
  if (type === 'object') return '{ ${} }'
  if (type === 'array') return '[${}]'
  if (choicesOf(forms).length > 0 || usual === undefined) return '${}'
  return typeof usual === 'string' ? `"\${${usual}}"` : `\${0:${usual}}`
}

function keyOptions(root: Node | undefined, path: JSONPath, hasValue: boolean): Completion[] {
  const holder = root && findNodeAtLocation(root, path.slice(0, -1))
  const isFree = (key: string): boolean => key === path.at(-1) || !holder || !findNodeAtLocation(holder, [key])
  const properties = new Map(
    formsAt(root, path.slice(0, -1)).flatMap(({ properties = {} }) => Object.entries(properties)),
  )
  return [...properties]
    .filter(([key]) => isFree(key))
    .map(([key, schema]) => {
      const forms = formsOf(schema)
      const template = hasValue ? `"${key}"` : `"${key}": ${valueSnippet(forms)}`
      return { label: key, info: () => helpOf(forms), apply: inserting(template, template.endsWith(': ${}')) }
    })
}

/** It takes the place of the quotes too, which the matching leaves out. */
function inserting(template: string, goesOn = false): Completion['apply'] {
  return (view, completion, from, to) => {
    const { doc } = view.state
    const isQuoted = doc.sliceString(from - 1, from) === '"'
    const rest = isQuoted ? (/^[^"\n,:{}]*"/.exec(doc.sliceString(to, to + 200))?.[0].length ?? 0) : 0
    snippet(template)(view, completion, from - Number(isQuoted), to + rest)
    if (goesOn) startCompletion(view)
  }
}

function valueOptions(root: Node | undefined, path: JSONPath, images: string[]): Completion[] {
  const forms = formsAt(root, path)
  const entities = (root && findNodeAtLocation(root, ['entities'])?.children) ?? []
  const names = forms.includes(ENTITY)
    ? entities.flatMap((node) => findNodeAtLocation(node, ['name'])?.value ?? [])
    : []
  const values = new Set([...choicesOf(forms), ...names, ...(isImageField(path) ? images : [])])
  // A brace in a name would be taken for a snippet's field.
  const literal = (value: unknown): string => JSON.stringify(value).replace(/[{}]/g, '\\$&')
  return [...values].map((value) => ({ label: String(value), apply: inserting(literal(value)) }))
}

export function complete(context: CompletionContext, images: string[]): CompletionResult | null {
  const { state, pos, explicit } = context
  const text = state.doc.toString()
  const { path, isAtPropertyKey, previousNode } = getLocation(text, pos)
  const isInText = previousNode && text[previousNode.offset] === '"' && pos <= previousNode.offset + previousNode.length
  const from = isInText ? previousNode.offset + 1 : (context.matchBefore(/\w+/)?.from ?? pos)
  const isComment = !isInText && context.matchBefore(/\/\/[^"]*/)
  if (isComment || text.slice(from, pos).includes('"') || (from === pos && !isInText && !explicit)) return null
  const root = parseTree(text)
  const hasValue = /^[^"\n,{}]*"\s*:/.test(text.slice(pos, pos + 200)) && Boolean(isInText)
  const options = isAtPropertyKey ? keyOptions(root, path, hasValue) : valueOptions(root, path, images)
  return { from, options, validFor: /^[\w .-]*$/ }
}

export function hover({ state }: EditorView, at: number): Tooltip | null {
  const root = parseTree(state.doc.toString())
  const node = root && findNodeAtOffset(root, at)
  const dom = node && !node.children ? helpOf(formsAt(root, getNodePath(node))) : null
  return node && dom ? { pos: node.offset, end: node.offset + node.length, above: true, create: () => ({ dom }) } : null
}
