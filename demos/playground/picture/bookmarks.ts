// Ctrl and a digit stores where the camera is, and the digit returns there. 0 is the scenario's own camera.
import { find, make } from '../../shell/dom'
import { takesText } from '../../shell/shortcuts'
import { say } from '../report'
import type { Workspace } from '../workspace'

const DIGITS = [...'123456789']

export function watchBookmarks(workspace: Workspace): void {
  const { editor, scene } = workspace

  function store(digit: string): void {
    editor.change([], { bookmarks: { ...editor.extras.bookmarks, [digit]: scene.camera.current } })
    say(`Stored this view. ${digit} returns to it.`)
  }

  function goTo(digit: string): void {
    const framing = editor.extras.bookmarks[digit]
    if (digit !== '0' && !framing) return say(`There is no bookmark ${digit}. Ctrl and ${digit} stores one.`)
    scene.camera.framing = framing
    scene.isStale = true
    if (!framing) scene.load(scene.source)
  }

  function show(): void {
    const buttons = Object.keys(editor.extras.bookmarks).map((digit) =>
      Object.assign(make('button', '', digit), { ariaLabel: `Bookmark ${digit}`, onclick: () => goTo(digit) }),
    )
    find('#stored').replaceChildren(...buttons)
  }

  addEventListener('keydown', (event) => {
    // By its place, since some keyboards have their digits under Shift.
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1]
    const stores = event.ctrlKey || event.metaKey
    if (!digit || event.altKey || (stores ? digit === '0' : takesText(event.target))) return
    event.preventDefault()
    if (stores) store(digit)
    else goTo(digit)
  })
  find('#home').onclick = (): void => goTo('0')
  find('#store').onclick = (): void => store(DIGITS.find((digit) => !editor.extras.bookmarks[digit]) ?? '9')
  workspace.addEventListener('update', show)
  show()
}
