import { Pane } from 'tweakpane'
import type { World } from 'wetlight'
import type { Action, Knob } from './knobs'

const REFRESH_MS = 250

/** Shows the knobs, and how wet the road is. Knobs follow the world too, as the hour does when time runs on. */
export function showPanel(world: World, knobs: Knob[], actions: Action[]): void {
  const pane = new Pane({ title: 'Controls', expanded: innerWidth > 700 })
  const values = Object.fromEntries(knobs.map((knob) => [knob.name, knob.get()]))
  let isRefreshing = false

  for (const knob of knobs) {
    const { label, min, max, step, format } = knob
    const options = knob.options?.map((text, value) => ({ text, value }))
    const look = options ? { label, options } : { label, min, max, step, ...(format && { format }) }
    pane.addBinding(values, knob.name, look).on('change', ({ value }) => {
      if (!isRefreshing) knob.set(value)
    })
  }
  for (const { label, run } of actions) pane.addButton({ title: label }).on('click', run)
  const road = {
    get waterMm(): number {
      return world.get('ground').wettable?.waterMm ?? 0
    },
  }
  if ('rain' in values) pane.addBinding(road, 'waterMm', { label: 'on road, mm', readonly: true })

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
    const needsFocus = focused instanceof HTMLInputElement || focused instanceof HTMLSelectElement
    if (focused instanceof HTMLElement && !needsFocus) focused.blur()
  })
}
