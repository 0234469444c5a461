// The page's address. While a demo plays it holds the settings, and while it is paused, all that led to that moment.
import type { Input, Inputs } from './inputs'
import { type Action, type Knob, setKnobsFromAddress, settingsIn, valueOf } from './knobs'

/** Browsers limit how often an address may be replaced. */
const WRITE_MS = 400

/** The inputs go into the fragment, because a server refuses a long query. */
const INPUTS = '#did='

export interface Linked {
  knobs: Knob[]
  actions: Action[]
  tickRate: number
  inputs: Inputs
  /** The tick at which the demo stands, or undefined while it plays. */
  pausedAt(): number | undefined
}

function textOf(knob: Knob): string | undefined {
  const value = knob.get()
  return knob.options ? knob.options[value]?.toLowerCase() : String(Number(value.toFixed(3)))
}

export function applyAddress(knobs: Knob[], actions: Action[], query: URLSearchParams): void {
  setKnobsFromAddress(knobs, query)
  for (const action of actions) if (query.has(action.name)) action.run()
}

export class Link {
  private readonly opening = new URLSearchParams(location.search)
  /** The knobs and the lasting actions that the visitor has touched. The rest are the demo's own affair. */
  private readonly touched = new Set(this.opening.keys())

  constructor(private readonly demo: Linked) {
    setInterval(() => this.href !== location.href && history.replaceState(null, '', this.href), WRITE_MS)
    addEventListener('hashchange', () => location.reload())
  }

  get href(): string {
    const { knobs, actions, pausedAt } = this.demo
    const url = Object.assign(new URL(location.href), { hash: '' })
    for (const { name } of [...knobs, ...actions, { name: 'at' }, { name: 'from' }]) url.searchParams.delete(name)
    const tick = pausedAt()
    if (tick === undefined) this.writeSettings(url.searchParams)
    else this.writeMoment(url, tick)
    return url.href
  }

  /** What the address says was done on the way to a tick. */
  inputsUntil(tick: number): Input[] {
    if (!location.hash.startsWith(INPUTS)) return this.settingsAt(tick)
    const inputs = location.hash
      .slice(INPUTS.length)
      .split(',')
      .flatMap((text) => this.parse(text))
    const reached = inputs.filter((input) => input.tick <= tick)
    for (const input of reached) this.touch(input)
    return reached
  }

  /** Notes an input that `give` carries out, and each knob that this moves. */
  follow(input: Input, give: () => void): void {
    const { knobs } = this.demo
    const before = 'action' in input ? knobs.map((knob) => knob.get()) : []
    give()
    this.touch(input)
    before.forEach((value, i) => knobs[i].get() !== value && this.touched.add(knobs[i].name))
  }

  /** An address presses its actions after it sets its knobs, so an earlier action would undo a turn. */
  private touch(input: Input): void {
    if ('action' in input) return void this.touched.add(input.action.name)
    for (const { name } of this.demo.actions) this.touched.delete(name)
    if (input.value === undefined) this.touched.delete(input.knob.name)
    else this.touched.add(input.knob.name)
  }

  /** Plain settings are meant for the second at which they open, and a timeline may turn them on the way there. */
  private settingsAt(tick: number): Input[] {
    const { knobs, actions } = this.demo
    const turns = settingsIn(this.opening, knobs).map(([knob, value]) => ({ tick, knob, value }))
    const pressed = actions.filter(({ name }) => this.opening.has(name))
    if (tick === 0) return turns.filter(({ knob, value }) => knob.holds && knob.get() === value)
    return [...turns, ...pressed.filter(({ lasts }) => lasts).map((action) => ({ tick, action }))]
  }

  private writeSettings(query: URLSearchParams): void {
    for (const knob of this.demo.knobs) {
      const text = this.touched.has(knob.name) && !knob.isPrivate && textOf(knob)
      if (text) query.set(knob.name, text)
    }
    for (const { name, lasts } of this.demo.actions) if (lasts && this.touched.has(name)) query.set(name, '')
  }

  private writeMoment(url: URL, tick: number): void {
    const { knobs, actions, inputs } = this.demo
    const opened = [...knobs.filter(({ isPrivate }) => !isPrivate), ...actions].filter(({ name }) =>
      this.opening.has(name),
    )
    for (const { name } of opened) url.searchParams.set(name, this.opening.get(name) ?? '')
    url.searchParams.set('at', this.secondsOf(tick))
    const texts = inputs.upTo(tick).flatMap((input) => this.format(input))
    if (texts.length + opened.length > 0) url.hash = INPUTS + texts.join(',')
  }

  private secondsOf(tick: number): string {
    return (tick / this.demo.tickRate).toFixed(2)
  }

  /** `30.00:rain:12` is a turn, `31.00:rain:` gives the knob back, and `32.00:strike` is a press. */
  private format(input: Input): string[] {
    if ('knob' in input && input.knob.isPrivate) return []
    const parts = 'action' in input ? [input.action.name] : [input.knob.name, input.value ?? '']
    return [[this.secondsOf(input.tick), ...parts].map(encodeURIComponent).join(':')]
  }

  private parse(text: string): Input[] {
    const [seconds, name, value] = text.split(':')
    const isNamed = (each: Knob | Action): boolean => encodeURIComponent(each.name) === name
    const tick = Math.round(parseFloat(seconds) * this.demo.tickRate)
    const action = value === undefined && this.demo.actions.find(isNamed)
    const knob = this.demo.knobs.find((each) => isNamed(each) && !each.isPrivate)
    if (!(tick >= 0)) return []
    return action ? [{ tick, action }] : knob ? [{ tick, knob, value: valueOf(knob, value ?? '') }] : []
  }
}
