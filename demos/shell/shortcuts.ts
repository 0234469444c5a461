import type { Transport } from '../../src/inspect/transport'
import { find } from './dom'

const SKIP_SECONDS = 5

/** Whether keys that go to an element are typed into it. */
export function takesText(target: EventTarget | null): boolean {
  return (
    target instanceof Element && target.matches('select, [contenteditable], input:not([type=range], [type=checkbox])')
  )
}

/** Each control names its own key, in `aria-keyshortcuts`. */
export function watchShortcuts(transport: Transport): void {
  addEventListener('keydown', (event) => {
    const { key, target } = event
    if (event.ctrlKey || event.metaKey || event.altKey || takesText(target)) return
    if (key === ' ' && (target as Element).matches('button, summary, pre, [type=checkbox]')) return
    if (key === '[' || key === ']') transport.goToSecond(transport.seconds + (key === '[' ? -1 : 1) * SKIP_SECONDS)
    const name = key === ' ' ? 'Space' : key.toUpperCase()
    const control = find(`[aria-keyshortcuts="${CSS.escape(name)}"]:not([hidden])`)
    if (!control) return
    event.preventDefault()
    control.click()
  })

  // A control that kept the focus after a click would take the arrow keys and the space bar from the demo.
  addEventListener('pointerup', () => {
    const focused = document.activeElement
    if (focused instanceof HTMLElement && focused.matches('button, [type=range]')) setTimeout(() => focused.blur())
  })
  // A label gives its switch the focus only after the pointer is up.
  addEventListener('change', ({ target }) => {
    if (target instanceof HTMLElement && target.matches('[type=checkbox]:not(:focus-visible)')) target.blur()
  })
}
