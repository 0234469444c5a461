import { Pane } from 'tweakpane'
import type { World } from 'wetlight'
import type { Knob } from './knobs'

const REFRESH_MS = 250

/** Shows the knobs, and how wet the road is. Knobs follow the world too, as the hour does when time runs on. */
export function showPanel(world: World, knobs: Knob[]): void {
  const pane = new Pane({ title: 'Weather', expanded: innerWidth > 700 })
  const values = Object.fromEntries(knobs.map((knob) => [knob.name, knob.get()]))
  let isRefreshing = false

  for (const knob of knobs) {
    const { label, min, max, step } = knob
    pane.addBinding(values, knob.name, { label, min, max, step }).on('change', ({ value }) => {
      if (!isRefreshing) knob.set(value)
    })
  }
  const road = {
    get waterMm(): number {
      return world.get('ground').wettable?.waterMm ?? 0
    },
  }
  pane.addBinding(road, 'waterMm', { label: 'on road, mm', readonly: true })

  setInterval(() => {
    if (pane.element.contains(document.activeElement) && document.activeElement instanceof HTMLInputElement) return
    for (const knob of knobs) values[knob.name] = knob.get()
    isRefreshing = true
    pane.refresh()
    isRefreshing = false
  }, REFRESH_MS)

  // A slider that kept the focus would take the arrow keys from the demo.
  addEventListener('mouseup', () => {
    const focused = document.activeElement
    if (focused instanceof HTMLElement && !(focused instanceof HTMLInputElement)) focused.blur()
  })
}
