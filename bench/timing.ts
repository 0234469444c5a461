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

/** To the console, and onto the page. */
export function report(line: string): void {
  console.log(line)
  document.querySelector('pre')?.append(`${line}\n`)
}
