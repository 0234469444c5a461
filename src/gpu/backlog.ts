import { clamp } from '../math/scalar'

/**
 * What a draw does about work that is not done, such as a program. A rehearsal only starts the work and draws nothing,
 * so that the driver builds the programs side by side.
 */
export type Patience = 'wait' | 'goOn' | 'rehearse'

/** A draw that goes on starts no further step after this share of its frame, so a slow machine is not ready any later. */
const SLICE_SHARE = 1 / 8
const LEAST_SLICE_MS = 2
const MOST_SLICE_MS = 100

export interface Chore {
  readonly steps: Iterator<void>
  /** Whether its first step would go ahead without waiting. */
  canStart(): boolean
  isDone: boolean
  isReady: boolean
}

/** What the first use of a feature needs done, spread over draws so that play does not stall. */
export class Backlog {
  patience: Patience = 'wait'
  private readonly chores: Chore[] = []
  private lastSliceMs = Infinity

  get count(): number {
    return this.chores.length
  }

  add(steps: Iterator<void>, canStart = (): boolean => true): Chore {
    const chore = { steps, canStart, isDone: false, isReady: false }
    this.chores.push(chore)
    return chore
  }

  /** Whether this draw may use a chore's result. */
  isReady(chore: Chore): boolean {
    if (this.patience === 'wait' && !chore.isReady) this.finish(chore)
    return chore.isReady && this.patience !== 'rehearse'
  }

  /** Finishes at once the chores that some work asks for. */
  waitFor(work: () => unknown): void {
    const { patience } = this
    this.patience = 'wait'
    work()
    this.patience = patience
  }

  /** Chores become ready all at once, because the passes of one feature make no sense without each other. */
  workSlice(): void {
    if (this.count === 0) return
    const startMs = performance.now()
    const endMs = startMs + clamp(SLICE_SHARE * (startMs - this.lastSliceMs), LEAST_SLICE_MS, MOST_SLICE_MS)
    this.lastSliceMs = startMs
    for (const chore of this.chores) {
      while (!chore.isDone && chore.canStart()) {
        chore.isDone = !!chore.steps.next().done
        if (performance.now() > endMs) return
      }
    }
    if (this.chores.every(({ isDone }) => isDone)) this.finishAll()
  }

  finishAll(): void {
    while (this.count > 0) this.finish(this.chores[0])
    this.lastSliceMs = Infinity
  }

  private finish(chore: Chore): void {
    while (!chore.isDone) chore.isDone = !!chore.steps.next().done
    chore.isReady = true
    this.chores.splice(this.chores.indexOf(chore), 1)
  }
}
