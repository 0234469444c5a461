// A demo's own files, beside it. This module and each file are fetched only when they are asked for.
/// <reference types="vite/client" />
import jsTokens, { type Token } from 'js-tokens'
import { find, make } from './dom'

const FILES = import.meta.glob<string>(['../*/*.ts', '!../{art,gallery,playground,shell,town}/*'], {
  query: '?raw',
  import: 'default',
})

const KEYWORDS = new Set(
  `as async await class const continue else export extends for from function if import in interface let new of override
  private readonly return this type typeof void while yield`.split(/\s+/),
)

function kindOf({ type, value }: Token): string {
  if (type.includes('Comment')) return 'comment'
  if (type === 'StringLiteral' || type.includes('Template')) return 'text'
  if (type === 'NumericLiteral') return 'number'
  return KEYWORDS.has(value) ? 'keyword' : ''
}

function colored(text: string): (Node | string)[] {
  return Array.from(jsTokens(text), (token) => (kindOf(token) ? make('span', kindOf(token), token.value) : token.value))
}

export function showSource(demo: string): void {
  const folder = `../${demo}/`
  const names = Object.keys(FILES).flatMap((path) => (path.startsWith(folder) ? path.slice(folder.length) : []))
  const buttons = names.map((name) => Object.assign(make('button', '', name), { onclick: () => open(name) }))
  let chosen = ''

  async function open(name: string): Promise<void> {
    chosen = name
    for (const button of buttons) button.ariaPressed = String(button.textContent === name)
    const text = await FILES[folder + name]().catch(() => `// ${name} could not be fetched.`)
    if (chosen !== name) return
    find('#code').replaceChildren(...colored(text))
    find('#code').scrollTo(0, 0)
  }

  find('#files').replaceChildren(...buttons)
  // A host demo's weather.ts is all that its game needs for wetlight.
  void open(names.includes('weather.ts') ? 'weather.ts' : 'main.ts')
}
