// The inspector's window: what to outline, whose knobs to show, and those knobs.
import type { Handle } from '../ecs/entities'
import { WetlightError } from '../errors'
import { GROUND, type State } from '../state/state'
import { make, styled } from './dom'
import { Knobs, type Turn, WORLD, partsOf } from './knobs'
import { COLORS, type Outlined } from './outlines'
import { UNSEEN } from './overlay'

/** A longer list would take long to build, and nobody would scroll through it. */
const MOST_LISTED = 1000

const CSS = `
.wetlight-inspector {
  --accent: #ffc274; --edge: #262e40; --target: 34px;
  position: fixed; top: 8px; right: 8px; z-index: 2147483647; box-sizing: border-box; width: min(320px, 100vw - 16px);
  border: 1px solid var(--edge); border-radius: 10px; background: #11151f; box-shadow: 0 8px 30px #0008;
  color: #d5dbe8; color-scheme: dark; font: 13px/1.4 system-ui, 'Liberation Sans', sans-serif; text-align: left;
}
@media (pointer: coarse) { .wetlight-inspector { --target: 44px; } }
.wetlight-inspector summary { padding: 0 12px; color: var(--accent); line-height: var(--target); cursor: pointer; }
.wetlight-inspector .wetlight-transport { padding: 0 10px 0 4px; }
.wetlight-inspector .wetlight-transport input { flex-basis: calc(100% - 16px); order: -1; }
.wetlight-inspector .wetlight-shown { display: flex; gap: 14px; padding: 0 10px; line-height: var(--target); }
.wetlight-inspector .wetlight-shown input { margin: 0 5px 0 0; accent-color: currentColor; vertical-align: -2px; }
.wetlight-inspector > select {
  width: calc(100% - 20px); height: calc(var(--target) - 4px); margin: 0 10px 8px; padding: 0 6px;
  border: 0; border-radius: 6px; background: #1f2738; color: inherit; font: inherit;
}
.wetlight-inspector p { margin: 0 10px 8px; color: #ff7b86; }
.wetlight-inspector p:empty { display: none; }
.wetlight-inspector .wetlight-knobs { max-height: calc(100dvh - 250px); overflow-y: auto; scrollbar-color: var(--edge) transparent; }
@media (max-width: 600px) { .wetlight-inspector .wetlight-knobs { max-height: 30dvh; } }`

export class Panel {
  readonly element = Object.assign(make('details', 'wetlight-inspector'), { open: true })
  private readonly list = Object.assign(make('select', ''), { ariaLabel: 'Entity' })
  private readonly fault = Object.assign(make('p', ''), { role: 'alert' })
  private readonly switches = new Map<HTMLInputElement, Outlined[]>()
  private readonly knobs: Knobs

  constructor(
    private readonly state: State,
    bar: HTMLElement,
    onTurn: (turn: Turn) => void,
  ) {
    const box = make('div', '')
    const shown = make('div', 'wetlight-shown', ...Object.entries(UNSEEN).map((entry) => this.addSwitch(...entry)))
    this.element.append(make('summary', '', 'wetlight'), styled(CSS), bar, shown, this.list, this.fault, box)
    this.knobs = new Knobs(
      box,
      () => state,
      (turn) => this.attempt(() => onTurn(turn)),
    )
    this.list.onfocus = this.list.onpointerenter = (): void => this.listEntities()
    this.list.onchange = (): void => this.refresh()
    // The game must not take what is typed or clicked here for play.
    for (const type of ['keydown', 'pointerdown', 'mousedown', 'touchstart', 'wheel'])
      this.element.addEventListener(type, (event) => event.stopPropagation(), { passive: true })
    this.listEntities()
    this.refresh()
  }

  get target(): Handle {
    return Number(this.list.value)
  }

  get outlined(): Outlined[] {
    return [...this.switches].flatMap(([input, parts]) => (input.checked ? parts : []))
  }

  refresh(): void {
    if (this.target !== WORLD && !this.state.stage.places.has(this.target)) this.listEntities()
    this.knobs.show(this.target)
  }

  dispose(): void {
    this.knobs.pane.dispose()
    this.element.remove()
  }

  private addSwitch(name: string, parts: Outlined[]): HTMLElement {
    const input = Object.assign(make('input', ''), { type: 'checkbox', checked: true })
    const label = make('label', '', input, name)
    label.style.color = COLORS[parts[0]]
    this.switches.set(input, parts)
    return label
  }

  private listEntities(): void {
    const { state, target } = this
    const { identity } = state
    const options = Array.from({ length: Math.min(identity.count, MOST_LISTED) }, (_, row) => {
      const handle = identity.entity[row]
      const parts = partsOf(state, handle).filter((part) => part !== 'position' && handle !== GROUND)
      const text = [identity.name[row] || `#${handle}`, ...parts].join(' · ')
      return new Option(text, String(handle), false, handle === target)
    })
    this.list.replaceChildren(new Option('weather · sky · camera', String(WORLD)), ...options)
  }

  private attempt(work: () => void): void {
    try {
      work()
      this.fault.textContent = ''
    } catch (error) {
      if (!(error instanceof WetlightError)) throw error
      this.fault.textContent = error.message
    }
  }
}
