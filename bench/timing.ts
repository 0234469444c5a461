// What the benchmarks share.

function timeMs(work: () => unknown): number {
  const start = performance.now()
  work()
  return performance.now() - start
}

/** In milliseconds. */
export function median(rounds: number, work: (round: number) => unknown): number {
  return Array.from({ length: rounds }, (_, round) => timeMs(() => work(round))).sort((a, b) => a - b)[rounds >> 1]
}

/** To the console, and onto the page. */
export function report(line: string): void {
  console.log(line)
  document.querySelector('pre')?.append(`${line}\n`)
}
