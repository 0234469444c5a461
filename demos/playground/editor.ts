// The text, in CodeMirror. Every action of the page is one of its transactions, and so can be undone.
import { autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete'
import {
  defaultKeymap,
  history,
  historyKeymap,
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from '@codemirror/commands'
import { bracketMatching, indentOnInput } from '@codemirror/language'
import { type Diagnostic, setDiagnostics } from '@codemirror/lint'
import { searchKeymap } from '@codemirror/search'
import { type ChangeSpec, type Extension, type Text } from '@codemirror/state'
import {
  EditorView,
  type ViewUpdate,
  drawSelection,
  highlightActiveLine,
  hoverTooltip,
  keymap,
  lineNumbers,
  tooltips,
} from '@codemirror/view'
import { createScanner } from 'jsonc-parser'
import type { Fault } from 'wetlight'
import { find } from '../shell/dom'
import { takesText } from '../shell/shortcuts'
import { type Extras, extrasField, setExtras } from './extras'
import { complete, hover } from './text/help'
import { look } from './text/look'

export interface Listener {
  onChange(isTyped: boolean): void
  /** The visitor has put the caret somewhere. */
  onCaret(offset: number): void
  imageNames(): string[]
}

function offsetOf(doc: Text, { line = 1, column = 1 }: Fault): number {
  const { from, to } = doc.line(Math.min(line, doc.lines))
  return Math.min(to, from + column - 1)
}

/** It underlines the token that the fault is at. */
function diagnosticOf(doc: Text, fault: Fault): Diagnostic {
  const from = offsetOf(doc, fault)
  const scanner = createScanner(doc.sliceString(from, doc.lineAt(from).to))
  scanner.scan()
  return { from, to: from + scanner.getTokenLength(), severity: 'error', message: fault.message }
}

function extensions(listener: Listener): Extension {
  return [
    [look, lineNumbers(), highlightActiveLine(), drawSelection(), EditorView.lineWrapping],
    [history({ minDepth: 500 }), indentOnInput(), bracketMatching(), closeBrackets()],
    autocompletion({ override: [(context) => complete(context, listener.imageNames())], icons: false }),
    [hoverTooltip(hover), tooltips({ parent: find('#tips') })],
    keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap]),
    EditorView.contentAttributes.of({ 'aria-label': 'The scenario' }),
  ]
}

export class Editor {
  private readonly view: EditorView

  constructor(
    doc: string,
    extras: Extras,
    private readonly listener: Listener,
  ) {
    const own = [extrasField.init(() => extras), EditorView.updateListener.of((update) => this.tell(update))]
    this.view = new EditorView({ doc, parent: find('#editor'), extensions: [extensions(listener), own] })
    find('#undo').onclick = (): boolean => undo(this.view)
    find('#redo').onclick = (): boolean => redo(this.view)
    addEventListener('keydown', (event) => this.undoAnywhere(event))
  }

  get text(): string {
    return this.view.state.doc.toString()
  }

  get extras(): Extras {
    return this.view.state.field(extrasField)
  }

  /** One step of undo. */
  change(changes: ChangeSpec, extras?: Partial<Extras>): void {
    const effects = extras && setExtras.of({ ...this.extras, ...extras })
    this.view.dispatch({ changes, effects, annotations: isolateHistory.of('full') })
  }

  replace(text: string, extras?: Partial<Extras>): void {
    this.change({ from: 0, to: this.view.state.doc.length, insert: text }, extras)
    this.reveal(0)
  }

  reveal(offset: number): void {
    this.view.dispatch({ selection: { anchor: offset }, effects: EditorView.scrollIntoView(offset, { yMargin: 80 }) })
  }

  goTo(fault: Fault): void {
    this.reveal(offsetOf(this.view.state.doc, fault))
    this.view.focus()
  }

  underline(faults: readonly Fault[]): void {
    const { state } = this.view
    const placed = faults.filter(({ line, file }) => line && !file)
    this.view.dispatch(
      setDiagnostics(
        state,
        placed.map((fault) => diagnosticOf(state.doc, fault)),
      ),
    )
  }

  private undoAnywhere(event: KeyboardEvent): void {
    const key = event.key.toLowerCase()
    const isTyping = takesText(event.target) && !(event.target instanceof HTMLSelectElement)
    if (!(event.ctrlKey || event.metaKey) || isTyping || (key !== 'z' && key !== 'y')) return
    event.preventDefault()
    if (key === 'y' || event.shiftKey) redo(this.view)
    else undo(this.view)
  }

  private tell({ state, startState, docChanged, transactions }: ViewUpdate): void {
    const isBy = (...events: string[]): boolean =>
      transactions.some((each) => events.some((event) => each.isUserEvent(event)))
    find<HTMLButtonElement>('#undo').disabled = undoDepth(state) === 0
    find<HTMLButtonElement>('#redo').disabled = redoDepth(state) === 0
    if (docChanged || state.field(extrasField) !== startState.field(extrasField))
      this.listener.onChange(isBy('input', 'delete', 'move'))
    else if (isBy('select')) this.listener.onCaret(state.selection.main.head)
  }
}
