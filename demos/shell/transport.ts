// Play, pause, step and scrub.
import { find } from './dom'
import type { History } from './history'

/** How far back a demo can be scrubbed, unless it goes round in a longer time. */
export const KEPT_SECONDS = 60

/** A far seek is spread over frames, so that the page stays alive. */
const SEEK_MS_PER_FRAME = 50

export class Transport {
  isPlaying = true
  /** The tick that a seek under way is heading for. */
  private wanted: number | undefined
  private onArrival: (() => void) | undefined
  private readonly scrub = find<HTMLInputElement>('#scrub')
  private readonly time = find('#time')

  /** With `loopSeconds`, the bar shows the present round and not the last minute. */
  constructor(
    private readonly history: History,
    private readonly tickRate: number,
    private readonly loopSeconds?: number,
  ) {
    find('#play').onclick = (): void => this.setPlaying(!this.isPlaying)
    find('#back').onclick = (): void => this.pauseAt(this.tick - 1)
    find('#step').onclick = (): void => this.pauseAt(this.tick + 1)
    this.scrub.oninput = (): void => this.pauseAt(this.scrub.valueAsNumber)
    this.setPlaying(!matchMedia('(prefers-reduced-motion)').matches)
    this.show()
  }

  get tick(): number {
    return this.wanted ?? this.history.tick
  }

  /** Since the start, or since this round's. */
  get seconds(): number {
    return (this.tick - this.roundTick) / this.tickRate
  }

  get isSeeking(): boolean {
    return this.wanted !== undefined
  }

  setPlaying(isPlaying: boolean): void {
    this.isPlaying = isPlaying
    find('#play').setAttribute('aria-label', isPlaying ? 'Pause' : 'Play')
  }

  goToSecond(seconds: number, onArrival?: () => void): void {
    this.seek(this.roundTick + Math.round(seconds * this.tickRate))
    this.onArrival = onArrival
  }

  /** Call it in every frame. Returns whether the demo is to play in this one. */
  update(): boolean {
    const plays = this.isPlaying && !this.isSeeking
    if (this.wanted !== undefined) this.approach(this.wanted)
    if (plays) this.history.resume()
    this.show()
    return plays
  }

  private get roundTick(): number {
    const { lastTick } = this.history
    return this.loopSeconds ? lastTick - (lastTick % (this.loopSeconds * this.tickRate)) : 0
  }

  private get range(): { min: number; max: number } {
    const { firstTick, lastTick } = this.history
    const { roundTick, loopSeconds, tickRate } = this
    if (loopSeconds) return { min: roundTick, max: roundTick + loopSeconds * tickRate - 1 }
    return { min: firstTick, max: Math.max(lastTick, firstTick + KEPT_SECONDS * tickRate) }
  }

  private pauseAt(tick: number): void {
    this.setPlaying(false)
    this.seek(tick)
  }

  /** It may go some way past the end of the bar, so that a step there still steps. */
  private seek(tick: number): void {
    this.wanted = Math.max(this.range.min, Math.min(tick, this.range.max + KEPT_SECONDS * this.tickRate))
    this.onArrival = undefined
  }

  private approach(wanted: number): void {
    const { history } = this
    const deadline = performance.now() + SEEK_MS_PER_FRAME
    do history.seek(Math.min(wanted, history.lastTick + this.tickRate / 4))
    while (history.tick < wanted && performance.now() < deadline)
    if (history.tick < wanted) return
    this.wanted = undefined
    this.onArrival?.()
  }

  private show(): void {
    const { scrub, history } = this
    const { min, max } = this.range
    Object.assign(scrub, { min, max, value: this.tick })
    const text = `${((history.tick - this.roundTick) / this.tickRate).toFixed(2)} s`
    if (this.time.textContent !== text) this.time.textContent = scrub.ariaValueText = text
    find('#stage').ariaBusy = String(this.isSeeking)
  }
}
