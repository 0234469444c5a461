// How the text is coloured. The rest of its look is in text.css.
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language'
import { json } from '@codemirror/legacy-modes/mode/javascript'
import { EditorView } from '@codemirror/view'
import { tags } from '@lezer/highlight'

const COLORS = HighlightStyle.define([
  { tag: tags.propertyName, class: 'key' },
  { tag: tags.string, class: 'text' },
  { tag: [tags.number, tags.atom, tags.bool], class: 'number' },
  { tag: tags.comment, class: 'comment' },
])

/** CodeMirror's newer grammar of JSON takes a comment for a fault. */
export const look = [
  StreamLanguage.define({ ...json, tokenTable: { property: tags.propertyName } }),
  syntaxHighlighting(COLORS),
  EditorView.theme({}, { dark: true }),
]
