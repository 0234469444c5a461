/** Quick work says nothing. After that, a terminal's line is rewritten often, and a log gets a line now and then. */
const QUIET_MS = 500
const GAP_MS = process.stderr.isTTY ? 100 : 2000

/** Reports on standard error, so that the result can be piped. */
export class Progress {
  private nextMs = performance.now() + QUIET_MS

  show(what: string, done: number, total: number): void {
    if (performance.now() < this.nextMs && !(what === 'frame' && done === total)) return
    this.nextMs = performance.now() + GAP_MS
    const text = `${what} ${done} of ${total}`
    process.stderr.write(process.stderr.isTTY ? `\r\x1b[K${text}` : `${text}\n`)
  }

  end(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K')
  }
}
