// The knobs, as the browser's own controls, which a finger, a keyboard and a screen reader all know.
import { find, make } from './dom'
import type { Action, Knob } from './knobs'

const REFRESH_MS = 250

export interface Hands {
  /** With no value, it gives the knob back to the timeline. */
  turn(knob: Knob, value?: number): void
  press(action: Action): void
  isHeldAgainstTimeline(knob: Knob): boolean
}

function textOf({ format, step }: Knob, value: number): string {
  return format?.(value) ?? value.toFixed(String(step).split('.')[1]?.length ?? 0)
}

function controlOf({ options, min, max, step }: Knob): HTMLInputElement | HTMLSelectElement {
  if (!options) return Object.assign(document.createElement('input'), { type: 'range', min, max, step })
  const select = document.createElement('select')
  select.append(...options.map((text, i) => new Option(text, String(i))))
  return select
}

/** Returns what brings the row up to date. */
function addKnob(knob: Knob, hands: Hands): () => void {
  const control = Object.assign(controlOf(knob), { id: `knob-${knob.name}` })
  const label = Object.assign(make('label', '', knob.label), { htmlFor: control.id })
  const reading = make('span', 'value')
  const release = make('button', 'release', 'Held. Give it back to the timeline')
  release.onclick = (): void => hands.turn(knob)
  find('#knobs').append(make('div', 'knob', label, control, ...(knob.options ? [] : [reading]), release))
  function refresh(): void {
    const value = knob.get()
    release.hidden = !hands.isHeldAgainstTimeline(knob)
    if (control.value !== String(value)) control.value = String(value)
    if (!knob.options) reading.textContent = control.ariaValueText = textOf(knob, value)
  }
  control.addEventListener('input', () => {
    hands.turn(knob, Number(control.value))
    refresh()
  })
  refresh()
  return refresh
}

/** Knobs follow the world too, as the hour does when time runs on. */
export function showKnobs(knobs: Knob[], actions: Action[], hands: Hands): void {
  const rows = knobs.filter(({ isHidden }) => !isHidden).map((knob) => addKnob(knob, hands))
  setInterval(() => rows.forEach((refresh) => refresh()), REFRESH_MS)
  for (const action of actions) {
    const button = find('#actions').appendChild(make('button', '', action.label))
    button.onclick = (): void => hands.press(action)
  }
}
