// The arrows, and the keys that lie where W, A, S and D do on any layout.
import { type ArrowKeys, watchArrowKeys } from '../shell/keys'

const ARROWS: Record<string, string> = { KeyW: 'ArrowUp', KeyA: 'ArrowLeft', KeyS: 'ArrowDown', KeyD: 'ArrowRight' }

function passOnAsArrow(event: KeyboardEvent): void {
  const key = ARROWS[event.code]
  const isShortcut = event.type === 'keydown' && (event.ctrlKey || event.metaKey || event.altKey)
  if (!key || isShortcut) return
  // Or the page's own shortcuts would take the letter too.
  event.stopImmediatePropagation()
  document.body.dispatchEvent(new KeyboardEvent(event.type, { key, bubbles: true }))
}

export function watchKeys(): ArrowKeys {
  addEventListener('keydown', passOnAsArrow, { capture: true })
  addEventListener('keyup', passOnAsArrow, { capture: true })
  return watchArrowKeys()
}
