// The page's address, kept such that it opens the demo as the visitor has set it.
import { type Action, type Knob, setKnobsFromAddress } from './knobs'

/** Browsers limit how often an address may be replaced. */
const WRITE_MS = 400

function textOf(knob: Knob): string | undefined {
  const value = knob.get()
  return knob.options ? knob.options[value]?.toLowerCase() : String(Number(value.toFixed(3)))
}

export function applyAddress(knobs: Knob[], actions: Action[], query: URLSearchParams): void {
  setKnobsFromAddress(knobs, query)
  for (const action of actions) if (query.has(action.name)) action.run()
}

export class Link {
  /** The knobs and the lasting actions that the visitor has touched. The rest are the demo's own affair. */
  private readonly touched = new Set(new URLSearchParams(location.search).keys())

  /** `pausedAt` gives the second at which the demo stands, or undefined while it plays. */
  constructor(
    private readonly knobs: Knob[],
    private readonly actions: Action[],
    private readonly pausedAt: () => number | undefined,
  ) {
    setInterval(() => this.href !== location.href && history.replaceState(null, '', this.href), WRITE_MS)
  }

  get href(): string {
    const url = new URL(location.href)
    const query = url.searchParams
    for (const { name } of [...this.knobs, ...this.actions, { name: 'at' }, { name: 'from' }]) query.delete(name)
    for (const knob of this.knobs) {
      const text = this.touched.has(knob.name) && !knob.isPrivate && textOf(knob)
      if (text) query.set(knob.name, text)
    }
    for (const { name, lasts } of this.actions) if (lasts && this.touched.has(name)) query.set(name, '')
    const seconds = this.pausedAt()
    if (seconds !== undefined) query.set('at', seconds.toFixed(2))
    return url.href
  }

  /** An address presses its actions after it sets its knobs, so an earlier action would undo this turn. */
  turn(knob: Knob, value: number): void {
    knob.set(value)
    for (const { name } of this.actions) this.touched.delete(name)
    this.touched.add(knob.name)
  }

  press(action: Action): void {
    const before = this.knobs.map((knob) => knob.get())
    action.run()
    this.touched.add(action.name)
    for (const [i, knob] of this.knobs.entries()) if (knob.get() !== before[i]) this.touched.add(knob.name)
  }
}
