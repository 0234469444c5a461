import type { Point } from '../../../src/math/polygon'
import { make } from '../../shell/dom'
import type { Gesture } from './gestures'

export interface Tool {
  hint: string
  /** The controls that go with it. They are made again whenever the scene or the selection changes. */
  options?(): HTMLElement[]
  begin(pixel: Point, event: PointerEvent): Gesture | undefined
  /** What it would change if it were pressed here. */
  target?(pixel: Point): Point[][]
}

/** One of a row of buttons, of which one is pressed. */
export function choiceButton(label: string, isChosen: boolean, choose: () => void): HTMLElement {
  const button = Object.assign(make('button', '', label), { ariaPressed: String(isChosen) })
  button.onclick = (): void => {
    for (const other of button.parentElement?.querySelectorAll('button') ?? [])
      other.ariaPressed = String(other === button)
    choose()
  }
  return button
}
