// A text area over a coloured copy of its text, in which faults are marked.
import { createScanner } from 'jsonc-parser'
import type { Fault } from 'wetlight'
import { find, make } from '../shell/dom'

/** Longer text is shown plain, so that typing stays quick. */
const MOST_COLORED_CHARACTERS = 100_000

function kindOf(token: string, after: string): string {
  if (token.startsWith('"')) return after.trimStart().startsWith(':') ? 'key' : 'text'
  if (token.startsWith('/')) return 'comment'
  return /^[\w-]/.test(token) ? 'number' : ''
}

function coloredLines(text: string, faults: readonly Fault[]): HTMLElement[] {
  const places = new Set(faults.map(({ line, column }) => `${line}:${column}`))
  const lines = [make('div', 'line')]
  const scanner = createScanner(text)
  let column = 1
  while (scanner.getPosition() < text.length) {
    scanner.scan()
    const end = scanner.getPosition()
    const token = text.slice(scanner.getTokenOffset(), end)
    const kind = kindOf(token, text.slice(end, end + 8))
    token.split('\n').forEach((piece, i) => {
      if (i > 0 && lines.push(make('div', 'line'))) column = 1
      const isWrong = places.has(`${lines.length}:${column}`)
      lines[lines.length - 1].append(kind || isWrong ? make('span', isWrong ? `${kind} wrong` : kind, piece) : piece)
      column += piece.length
    })
  }
  return lines
}

export class Editor {
  private readonly area = find<HTMLTextAreaElement>('#editor textarea')

  constructor(onEdit: () => void) {
    this.area.addEventListener('input', () => {
      this.paint([])
      onEdit()
    })
  }

  get text(): string {
    return this.area.value
  }

  /** As if typed, where the browser allows it, so that undo brings the old text back. */
  replace(text: string): void {
    const { area } = this
    const canBeUndone = area.value !== '' && text.length < MOST_COLORED_CHARACTERS
    area.focus({ preventScroll: true })
    area.select()
    if (!canBeUndone || !document.execCommand('insertText', false, text)) area.value = text
    area.setSelectionRange(0, 0)
    area.blur()
    this.paint([])
    find('#scroller').scrollTop = 0
  }

  showFaults(faults: readonly Fault[]): void {
    this.paint(faults)
    const items = faults.map((fault) => {
      const place = [fault.file, fault.line && `${fault.line}:${fault.column}`, fault.path].filter(Boolean).join(' ')
      const button = make('button', '', make('code', '', place), fault.message)
      button.onclick = (): void => this.goTo(fault)
      return make('li', '', button)
    })
    find('#faults').replaceChildren(...items)
  }

  private paint(faults: readonly Fault[]): void {
    const { text } = this
    if (text.length > MOST_COLORED_CHARACTERS) return find('#editor pre').replaceChildren(`${text}\n`)
    const lines = coloredLines(text, faults)
    const placed = faults.flatMap(({ line = 0, message }) =>
      lines[line - 1] ? [{ row: lines[line - 1], message }] : [],
    )
    for (const { row } of placed) row.classList.add('faulty')
    placed[0]?.row.append(make('span', 'mend', placed[0].message))
    find('#editor pre').replaceChildren(...lines)
  }

  private goTo({ line, column = 1 }: Fault): void {
    if (!line) return
    const offset = this.text.split('\n', line - 1).reduce((sum, row) => sum + row.length + 1, column - 1)
    this.area.setSelectionRange(offset, offset)
    this.area.focus({ preventScroll: true })
    find('#editor pre').children[line - 1]?.scrollIntoView({ block: 'center' })
  }
}
