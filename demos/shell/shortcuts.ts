import { find } from './dom'
import type { Transport } from './transport'

const SKIP_SECONDS = 5

/** Each control names its own key, in `aria-keyshortcuts`. */
export function watchShortcuts(transport: Transport): void {
  addEventListener('keydown', (event) => {
    const { key, target } = event
    if (event.ctrlKey || event.metaKey || event.altKey || target instanceof HTMLSelectElement) return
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
    if (focused instanceof HTMLElement && focused.matches('button, input')) setTimeout(() => focused.blur())
  })
}
