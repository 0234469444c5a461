// What the visitor has turned, dragged and pressed, and when. Given again at the same ticks, it makes the same world.
import type { World } from 'wetlight'
import type { History } from './history'
import type { Action, Knob } from './knobs'

/** With no value, a knob is given back to the demo. */
export type Input = { tick: number } & ({ knob: Knob; value?: number } | { action: Action })

/** A history that also keeps the inputs. */
export class Inputs implements History {
  /** In order of tick. */
  private done: Input[] = []
  /** Those of a link, which the world has yet to reach. */
  private due: Input[] = []
  /** The knobs that keep their value, whatever the timeline says. */
  private held = new Map<Knob, number>()
  /** Those of them that the timeline has tried to take back. */
  private readonly contested = new Set<Knob>()

  constructor(
    private readonly history: History,
    world: World,
  ) {
    world.on('tick', () => this.hold())
  }

  get tick(): number {
    return this.history.tick
  }

  get firstTick(): number {
    return this.history.firstTick
  }

  get lastTick(): number {
    return this.history.lastTick
  }

  upTo(tick: number): Input[] {
    return [...this.done, ...this.due].filter((input) => input.tick <= tick)
  }

  isHeldAgainstTimeline(knob: Knob): boolean {
    return this.held.has(knob) && this.contested.has(knob)
  }

  schedule(inputs: Input[]): void {
    this.due = [...inputs].sort((a, b) => a.tick - b.tick)
  }

  give(input: Input): void {
    this.resume()
    this.carryOut(input)
  }

  seek(tick: number): void {
    while (this.due.length > 0 && this.due[0].tick <= tick) {
      const input = this.due.shift() as Input
      this.history.seek(input.tick)
      this.history.resume()
      this.carryOut(input)
    }
    this.history.seek(tick)
  }

  resume(): void {
    this.due = []
    this.history.resume()
    if (!this.done.length || this.done[this.done.length - 1].tick <= this.tick) return
    this.done = this.upTo(this.tick)
    this.held = new Map()
    for (const input of this.done) this.noteHold(input)
  }

  private carryOut(input: Input): void {
    if ('action' in input) input.action.run()
    else if (input.value !== undefined) input.knob.set(input.value)
    this.noteHold(input)
    this.dropOverwritten(input)
    this.done.push(input)
  }

  /** A drag on a paused demo is hundreds of turns in one tick, of which only the last counts. */
  private dropOverwritten(input: Input): void {
    if ('action' in input || input.value === undefined) return
    for (let i = this.done.length - 1; this.done[i]?.tick === input.tick; i--) {
      const earlier = this.done[i]
      if ('action' in earlier) return
      if (earlier.knob === input.knob) this.done.splice(i, 1)
    }
  }

  /** An action may set any knob, so it ends every hold. */
  private noteHold(input: Input): void {
    if ('action' in input) this.held.clear()
    else if (input.knob.holds && input.value !== undefined) this.held.set(input.knob, input.value)
    else this.held.delete(input.knob)
  }

  private hold(): void {
    for (const [knob, value] of this.held) {
      if (knob.get() === value) continue
      knob.set(value)
      this.contested.add(knob)
    }
  }
}
