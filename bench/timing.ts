// What the benchmarks share.

function timeMs(work: () => unknown): number {
  const start = performance.now()
  work()
  return performance.now() - start
}

export function middleOf(values: number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1]
}

/** In milliseconds. */
export function median(rounds: number, work: (round: number) => unknown): number {
  return middleOf(Array.from({ length: rounds }, (_, round) => timeMs(() => work(round))))
}

export type Work = () => unknown

/** The milliseconds of one call of each, in its best batch. They take turns, so a busy machine slows them alike. */
export function fastest(works: Work[], calls: number, batches = 100): number[] {
  const timeBatch = (work: Work): number => timeMs(() => Array.from({ length: calls }, work)) / calls
  const rounds = Array.from({ length: batches }, () => works.map(timeBatch))
  return works.map((_, i) => Math.min(...rounds.map((round) => round[i])))
}

/** To the console, and onto the page. */
export function report(line: string): void {
  console.log(line)
  document.querySelector('pre')?.append(`${line}\n`)
}
