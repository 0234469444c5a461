// The arrow keys, and a pad of the same arrows for a screen that has no keys.
import { find, make } from './dom'

export interface ArrowKeys {
  /** Right and toward the eye are 1; left and away are -1. */
  x: number
  z: number
  wereUsed: boolean
}

type Way = 'Left' | 'Right' | 'Up' | 'Down'

function addPad(ways: Way[], hold: (key: string, isHeld: boolean) => void): void {
  const buttons = ways.map((way) => {
    const button = Object.assign(make('button', way.toLowerCase()), { ariaLabel: way, tabIndex: -1 })
    button.onpointerdown = (): void => hold(`Arrow${way}`, true)
    button.onpointerup = button.onpointercancel = button.onpointerleave = (): void => hold(`Arrow${way}`, false)
    button.oncontextmenu = (event): void => event.preventDefault()
    return button
  })
  find('#stage').append(Object.assign(make('div', '', ...buttons), { id: 'pad' }))
}

export function watchArrowKeys(ways: Way[] = ['Left', 'Right', 'Up', 'Down']): ArrowKeys {
  const keys = { x: 0, z: 0, wereUsed: false }
  const held = new Set<string>()

  function hold(key: string, isHeld: boolean): void {
    if (isHeld) held.add(key)
    else held.delete(key)
    keys.wereUsed ||= isHeld
    keys.x = Number(held.has('ArrowRight')) - Number(held.has('ArrowLeft'))
    keys.z = Number(held.has('ArrowDown')) - Number(held.has('ArrowUp'))
  }

  addEventListener('keydown', (event) => {
    if (!event.key.startsWith('Arrow') || (event.target as Element).matches('[type=range], select, pre')) return
    event.preventDefault()
    hold(event.key, true)
  })
  addEventListener('keyup', (event) => hold(event.key, false))
  addEventListener('blur', () => held.forEach((key) => hold(key, false)))
  addPad(ways, hold)
  return keys
}
