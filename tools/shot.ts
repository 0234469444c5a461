// Writes a PNG of a demo at a game second.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { parseArgs } from 'node:util'
import { ROOT, withPage } from './pages'

const USAGE = 'Usage: npm run shot -- <demo> [--at SECONDS] [--size WxH] [--knobs "rain=0&hour=12"] [--out FILE]'
const LARGEST_SIDE = 8192

interface Shot {
  demo: string
  seconds: number
  width: number
  height: number
  knobs: string
  file: string
}

function readArguments(): Shot {
  const text = { type: 'string' } as const
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { at: text, size: text, knobs: text, out: text },
  })
  const demos = readdirSync(join(ROOT, 'demos')).filter((name) => existsSync(join(ROOT, 'demos', name, 'index.html')))
  const [demo] = positionals
  if (positionals.length !== 1 || !demos.includes(demo)) throw new Error(`Name one demo: ${demos.join(', ')}.`)

  const { at = '2', size = '1920x1080', knobs = '', out = join('shots', `${demo}.png`) } = values
  if (!/^\d+(\.\d+)?$/.test(at)) throw new Error(`--at ${at} is not a number of seconds, such as 2.5.`)
  const [width, height] = /^\d+x\d+$/.test(size) ? size.split('x').map(Number) : [0, 0]
  if (Math.min(width, height) < 1 || Math.max(width, height) > LARGEST_SIDE) {
    throw new Error(`--size ${size} is not a size such as 1920x1080, with sides from 1 to ${LARGEST_SIDE}.`)
  }
  return { demo, seconds: Number(at), width, height, knobs, file: out }
}

function render({ demo, seconds, width, height, knobs }: Shot): Promise<string> {
  return withPage(async (page, origin) => {
    const failure = new Promise<never>((_, reject) => page.on('pageerror', reject))
    page.on('console', (message) => message.type() !== 'debug' && console.error(message.text()))
    await Promise.race([failure, page.goto(`${origin}demos/${demo}/?still&${knobs}`)])
    await Promise.race([failure, page.waitForFunction(() => 'takeStill' in window)])
    return page.evaluate((args) => window.takeStill?.(...args) ?? '', [seconds, width, height] as const)
  })
}

try {
  const shot = readArguments()
  const dataUrl = await render(shot)
  mkdirSync(dirname(shot.file), { recursive: true })
  writeFileSync(shot.file, Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64'))
  console.log(shot.file)
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`)
  process.exitCode = 1
}
