import type { Quality } from '../systems/draw/quality'
import { Governor } from './governor'

/** `ultra` is for those who ask for it: it would spend whatever room a game has left. */
const LADDER: Quality[] = ['low', 'medium', 'high']

/** Reads the clock round each draw for the governor. It outlives a lost context. */
export class AutoQuality {
  private readonly governor: Governor
  private startMs = NaN
  private cpuMs = 0

  constructor(budgetMs: number) {
    this.governor = new Governor(LADDER.length, budgetMs)
  }

  /** Returns the tier of the draw that begins. `gpuMs` is of a recent draw, or NaN. */
  begin(gpuMs: number): Quality {
    const nowMs = performance.now()
    if (nowMs > this.startMs) this.governor.add(nowMs - this.startMs, Math.max(this.cpuMs, gpuMs))
    this.startMs = nowMs
    return LADDER[this.governor.level]
  }

  end(): void {
    this.cpuMs = performance.now() - this.startMs
  }
}
