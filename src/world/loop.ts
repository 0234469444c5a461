import type { CommandDesk } from '../commands/desk'
import { fail, quote, suggest } from '../errors'
import type { State } from '../state/state'
import { TICK_SYSTEMS, type TickSystem, refresh } from '../systems/tick/schedule'
import { refreshStage } from '../systems/tick/stage-build'

/** After a stall, at most this much game time is caught up; the rest is let go. */
const LONGEST_FRAME_SECONDS = 0.25

/** Frame times that add up to a whole tick must give that tick, however they round. */
const ROUNDING_TICKS = 1e-6

export type TickListener = (event: { readonly tick: number }) => void

/** Runs ticks: the systems in order, then the listeners, then the commands that those gave. */
export class Loop {
  // Both lists are replaced and never changed, so a tick under way is not disturbed.
  private systems: readonly TickSystem[] = TICK_SYSTEMS
  private listeners: readonly TickListener[] = []
  private readonly event = { tick: 0 }
  private readonly errors: unknown[] = []
  private ticksOwed = 0

  constructor(
    private readonly state: State,
    private readonly desk: CommandDesk,
  ) {}

  step(ticks: number): void {
    this.refuseInsideTick('step')
    this.state.tickShare = 1
    for (let i = 0; i < ticks; i++) this.tick()
  }

  advance(seconds: number): number {
    this.refuseInsideTick('advance')
    const { state } = this
    const owed = this.ticksOwed + seconds * state.clock.tickRate
    const whole = Math.floor(owed + ROUNDING_TICKS)
    const ticks = Math.min(whole, Math.ceil(LONGEST_FRAME_SECONDS * state.clock.tickRate))
    state.tickShare = Math.max(0, owed - whole)
    // Paid off one by one, so that the ticks after one that throws are still owed.
    this.ticksOwed = owed - whole + ticks
    for (let i = 0; i < ticks; i++) {
      this.ticksOwed--
      this.tick()
    }
    return ticks
  }

  addListener(listener: TickListener): () => void {
    const own: TickListener = (event) => listener(event)
    this.listeners = [...this.listeners, own]
    return () => void (this.listeners = this.listeners.filter((other) => other !== own))
  }

  /** Systems added after the same one run in the order they were added. */
  addSystem(system: TickSystem, after: string | undefined): () => void {
    const names = this.systems.map(({ name }) => name)
    if (names.includes(system.name)) fail('duplicate-name', 'name', `there is already a system ${quote(system.name)}.`)
    if (after !== undefined && !names.includes(after)) {
      fail('unknown-name', 'after', `there is no system ${quote(after)}.${suggest(String(after), names)}`)
    }
    let place = after === undefined ? names.length : names.indexOf(after) + 1
    while (place < names.length && !TICK_SYSTEMS.some(({ name }) => name === names[place])) place++
    this.systems = [...this.systems.slice(0, place), system, ...this.systems.slice(place)]
    return () => void (this.systems = this.systems.filter((other) => other !== system))
  }

  private refuseInsideTick(call: string): void {
    if (this.state.stepping) fail('bad-call', call, 'cannot be called from inside a tick.')
  }

  /** Whatever throws, the tick is finished first, so the world is whole when the error arrives. */
  private tick(): void {
    const { state, systems, listeners, errors, event } = this
    const { camera } = state
    const { x, y, height } = camera
    refresh(state)
    state.stepping = true
    for (let i = 0; i < systems.length; i++) {
      try {
        systems[i].run(state, errors)
      } catch (error) {
        errors.push(error)
      }
    }
    event.tick = state.clock.tick + 1
    for (let i = 0; i < listeners.length; i++) {
      try {
        listeners[i](event)
      } catch (error) {
        errors.push(error)
      }
    }
    this.desk.release(errors)
    refreshStage(state)
    state.view.motion.x = camera.x - x
    state.view.motion.y = camera.y - y
    state.view.motion.height = camera.height - height
    state.clock.tick++
    state.stepping = false
    if (errors.length === 0) return
    const thrown = errors.splice(0)
    throw thrown.length === 1 ? thrown[0] : new AggregateError(thrown, `${thrown.length} errors in tick ${event.tick}`)
  }
}
