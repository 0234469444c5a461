import type { TimelineEntry } from '../commands/types'

/** A timeline's entry, and how many of its rounds have been played. */
export interface Progress {
  readonly entry: TimelineEntry
  done: number
}

export interface Cue extends Progress {
  /** The game second of its next round. */
  due: number
  readonly order: number
}

export function roundsOf({ every, times }: TimelineEntry): number {
  return times ?? (every ? Infinity : 1)
}

/** To the microsecond, so that three rounds of 0.1 s fall due together with 0.3 s. */
export function dueOf({ entry, done }: Progress): number {
  return Math.round((entry.at + done * (entry.every ?? 0)) * 1e6) / 1e6
}

function isSooner(a: Cue, b: Cue): boolean {
  return a.due < b.due || (a.due === b.due && a.order < b.order)
}

/** The commands still to come. Those due together keep the order in which they were added. */
export class Timeline {
  /** In the order in which they were added. */
  readonly cues = new Set<Cue>()
  /** A binary heap, with the soonest first. */
  private readonly heap: Cue[] = []
  private added = 0

  get next(): Cue | undefined {
    return this.heap[0]
  }

  /** Whether the next cue falls in this tick or an earlier one. */
  isDueBy(tick: number, tickRate: number): boolean {
    return this.heap.length > 0 && Math.round(this.heap[0].due * tickRate) <= tick
  }

  add(entry: TimelineEntry, done = 0): void {
    const { heap } = this
    const cue = { entry, done, due: dueOf({ entry, done }), order: this.added++ }
    this.cues.add(cue)
    let at = heap.length
    for (; at > 0 && isSooner(cue, heap[(at - 1) >> 1]); at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1]
    heap[at] = cue
  }

  /** Counts a round of the next cue as played. */
  advance(): void {
    const { heap } = this
    const [cue] = heap
    cue.done++
    cue.due = dueOf(cue)
    if (cue.done < roundsOf(cue.entry)) return this.sink(cue)
    this.cues.delete(cue)
    const last = heap.pop() as Cue
    if (last !== cue) this.sink(last)
  }

  private sink(cue: Cue): void {
    const { heap } = this
    let at = 0
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && isSooner(heap[child + 1], heap[child])) child++
      if (!isSooner(heap[child], cue)) break
      heap[at] = heap[child]
      at = child
    }
    heap[at] = cue
  }
}
