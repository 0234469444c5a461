// Runs a script in a local browser. The page reports back over loopback, so no driver library is needed.
import { type ChildProcess, spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { type IncomingMessage, type ServerResponse, createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { WetlightError } from '../errors'

export interface Visit {
  /** The browser's executable and arguments. `profile` is an empty folder. */
  command(url: string, profile: string): string[]
  /** Defines `async function main()`. What that returns, as JSON, is the result of the visit. */
  script: string
  /** What the page may fetch, by relative address. */
  files?: Map<string, Uint8Array>
  /** Takes whatever the page posts to a relative address. */
  receive?(name: string, body: Buffer): void
}

const LONGEST_SILENCE_SECONDS = 300

const PAGE = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<script>
  const report = (name, body) => fetch(name, { method: 'POST', body })
  onerror = (message) => report('failed', message)
</script>
<script src="script.js"></script>
<script>
  main().then((result) => report('done', JSON.stringify(result ?? null)), (error) => report('failed', error.message))
</script>`

const TYPES: Record<string, string> = {
  '': 'text/html',
  html: 'text/html',
  css: 'text/css',
  js: 'text/javascript; charset=utf-8',
  svg: 'image/svg+xml',
}

function trouble(message: string): WetlightError {
  return new WetlightError([{ code: 'gpu', path: '', message }])
}

class Session {
  /** Other programs on this machine can reach the port, but cannot guess this. */
  readonly prefix = `/${randomUUID()}/`
  readonly result: Promise<unknown>
  private resolve: (result: unknown) => void = () => {}
  private reject: (error: unknown) => void = () => {}
  private isOver = false
  private readonly silence = setTimeout(
    () => this.fail(`The browser has said nothing for ${LONGEST_SILENCE_SECONDS} s.`),
    1000 * LONGEST_SILENCE_SECONDS,
  )

  constructor(private readonly visit: Visit) {
    this.result = new Promise((resolve, reject) => Object.assign(this, { resolve, reject }))
  }

  fail(message: string): void {
    this.reject(trouble(message))
  }

  end(): void {
    this.isOver = true
    clearTimeout(this.silence)
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { url = '', method } = request
    if (!url.startsWith(this.prefix)) return void response.writeHead(404).end()
    const name = url.slice(this.prefix.length).split('?')[0]
    try {
      if (method === 'POST') this.take(name, await buffer(request))
      const body =
        method === 'POST'
          ? ''
          : name === ''
            ? PAGE
            : name === 'script.js'
              ? this.visit.script
              : this.visit.files?.get(name)
      const type = TYPES[name.split('.').at(-1) as string] ?? 'application/octet-stream'
      response.writeHead(body === undefined ? 404 : 200, { 'content-type': type }).end(body)
    } catch (error) {
      this.reject(error)
    }
  }

  private take(name: string, body: Buffer): void {
    if (this.isOver) return
    this.silence.refresh()
    if (name === 'done') this.resolve(JSON.parse(body.toString()))
    else if (name === 'failed') this.fail(body.toString())
    else this.visit.receive?.(name, body)
  }
}

function launch([executable, ...args]: string[], session: Session): ChildProcess {
  const browser = spawn(executable, args, { stdio: ['ignore', 'ignore', 'pipe'] })
  let lastWords = ''
  browser.stderr.on('data', (chunk) => (lastWords = (lastWords + chunk).slice(-1000)))
  browser.on('error', ({ message }) => session.fail(`The browser could not be started: ${message}`))
  browser.on('exit', () => session.fail(`The browser quit before the work was done.\n${lastWords}`.trim()))
  return browser
}

async function close(browser: ChildProcess): Promise<void> {
  if (browser.pid === undefined || browser.exitCode !== null || browser.signalCode !== null) return
  const force = setTimeout(() => {
    browser.kill('SIGKILL')
    browser.stderr?.destroy()
  }, 10_000)
  browser.kill()
  // Its helpers outlive it and still write to the profile. The pipe that they share closes when the last has gone.
  await once(browser, 'close')
  clearTimeout(force)
}

/** However it ends, an interrupt included, the browser is closed and its profile removed. */
export async function visitPage(visit: Visit): Promise<unknown> {
  const profile = await mkdtemp(join(tmpdir(), 'wetlight-'))
  const session = new Session(visit)
  const server = createServer((request, response) => void session.serve(request, response))
  const interrupt = (): void => session.fail('Interrupted.')
  let browser: ChildProcess | undefined
  try {
    await once(server.listen(0, '127.0.0.1'), 'listening')
    process.on('SIGINT', interrupt).on('SIGTERM', interrupt)
    const { port } = server.address() as AddressInfo
    browser = launch(visit.command(`http://127.0.0.1:${port}${session.prefix}`, profile), session)
    return await session.result
  } finally {
    session.end()
    if (browser) await close(browser)
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt)
    server.close().closeAllConnections()
    await rm(profile, { recursive: true, force: true, maxRetries: 10 })
  }
}
