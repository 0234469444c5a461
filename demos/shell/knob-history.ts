// The past of a world too large to snapshot between frames. It keeps only the knobs, so they must tell all that moves.
import type { World } from 'wetlight'
import type { History } from './history'
import type { Knob } from './knobs'

export class KnobHistory implements History {
  tick = 0
  firstTick = 0
  private readonly values: number[][] = []
  /** The knobs at the last tick, while an earlier one is shown. */
  private latest: number[] = []

  constructor(
    readonly world: World,
    private readonly knobs: Knob[],
    keptSeconds: number,
  ) {
    world.on('tick', () => {
      // A tick's commands apply after its listeners, so the knobs still show the tick before.
      this.values.push(this.read())
      this.tick++
      if (this.values.length <= keptSeconds * world.tickRate) return
      this.values.shift()
      this.firstTick++
    })
  }

  get lastTick(): number {
    return this.firstTick + this.values.length
  }

  seek(tick: number): void {
    const kept = Math.max(this.firstTick, Math.min(tick, this.lastTick))
    if (this.tick === this.lastTick) this.latest = this.read()
    const values = this.values[kept - this.firstTick] ?? this.latest
    if (kept !== this.tick) values.forEach((value, i) => this.knobs[i].set(value))
    this.tick = kept
    if (tick > kept) this.world.step(tick - kept)
  }

  resume(): void {
    this.values.length = this.tick - this.firstTick
  }

  private read(): number[] {
    return this.knobs.map((knob) => knob.get())
  }
}
