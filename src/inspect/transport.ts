// Play, pause, step and scrub, for the demos, the editor and the inspector.
import { clamp } from '../math/scalar'
import type { History } from './history'
import { TransportBar } from './transport-bar'

/** How far back a world can be scrubbed, unless it goes round in a longer time. */
export const KEPT_SECONDS = 60

/** A far seek is spread over frames, so that the page stays alive. */
const SEEK_MS_PER_FRAME = 50

/** What the bar spans, if not the last minute. */
export interface Span {
  /** The present round, of a world that goes round in this time. */
  loopSeconds?: number
  /** All of a scene that ends, and then begins again. */
  endTick?(): number
}

export class Transport {
  readonly bar = new TransportBar()
  isPlaying = true
  /** The tick that a seek under way is heading for. */
  private wanted: number | undefined
  private onArrival: (() => void) | undefined

  constructor(
    private readonly history: History,
    private readonly clock: { readonly tickRate: number },
    private readonly span: Span = {},
  ) {
    const { play, back, step, scrub } = this.bar
    play.onclick = (): void => this.setPlaying(!this.isPlaying)
    back.onclick = (): void => this.pauseAt(this.tick - 1)
    step.onclick = (): void => this.pauseAt(this.tick + 1)
    scrub.oninput = (): void => this.pauseAt(scrub.valueAsNumber)
    this.show()
  }

  get tick(): number {
    return this.wanted ?? this.history.tick
  }

  /** Since the start, or since this round's. */
  get seconds(): number {
    return (this.tick - this.roundTick) / this.clock.tickRate
  }

  get isSeeking(): boolean {
    return this.wanted !== undefined
  }

  setPlaying(isPlaying: boolean): void {
    this.isPlaying = isPlaying
    this.bar.showPlaying(isPlaying)
  }

  seek(tick: number, onArrival?: () => void): void {
    this.wanted = clamp(tick, this.range.min, this.span.endTick?.() ?? Infinity)
    this.onArrival = onArrival
  }

  /** Counted as `seconds` is. */
  goToSecond(seconds: number): void {
    this.seek(this.roundTick + Math.round(seconds * this.clock.tickRate))
  }

  /** Call it in every frame. Returns whether the world is to play in this one. */
  update(): boolean {
    if (this.isPlaying && !this.isSeeking && this.tick >= (this.span.endTick?.() ?? Infinity)) this.seek(0)
    const plays = this.isPlaying && !this.isSeeking
    if (this.wanted !== undefined) this.approach(this.wanted)
    if (plays) this.history.resume()
    this.show()
    return plays
  }

  private get loopTicks(): number {
    return (this.span.loopSeconds ?? 0) * this.clock.tickRate
  }

  private get roundTick(): number {
    const { lastTick } = this.history
    return this.loopTicks ? lastTick - (lastTick % this.loopTicks) : 0
  }

  private get range(): { min: number; max: number } {
    const { firstTick, lastTick } = this.history
    const { roundTick, loopTicks } = this
    if (loopTicks) return { min: roundTick, max: roundTick + loopTicks - 1 }
    const max = this.span.endTick?.() ?? Math.max(lastTick, firstTick + KEPT_SECONDS * this.clock.tickRate)
    return { min: firstTick, max }
  }

  private pauseAt(tick: number): void {
    this.setPlaying(false)
    this.seek(tick)
  }

  private approach(wanted: number): void {
    const { history } = this
    const stride = Math.ceil(this.clock.tickRate / 4)
    const deadline = performance.now() + SEEK_MS_PER_FRAME
    let goal: number
    do history.seek((goal = Math.min(wanted, history.lastTick + stride)))
    while (history.tick === goal && goal < wanted && performance.now() < deadline)
    // Short of its goal, it has met the end of a replay.
    if (history.tick === goal && goal < wanted) return
    this.wanted = undefined
    this.onArrival?.()
  }

  private show(): void {
    this.bar.showTime(this.range, this.tick, (this.history.tick - this.roundTick) / this.clock.tickRate)
  }
}
