import { existsSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, rmdirSync, statSync } from 'node:fs'
import { extname, join, resolve } from 'node:path'
import { SECONDS } from '../commands/check'
import { choice, flag, number, text } from '../ecs/fields'
import { WetlightError, about, fail, quote } from '../errors'
import { chromiumCommand, localChromium } from '../node/chromium'
import { draftOf, onDisk, readBytes, writeWhole } from '../node/files'
import { visitPage } from '../node/visit'
import type { TileState } from '../state/features'
import { isGames } from '../state/kit'
import { type Quality, TIERS } from '../systems/draw/quality'
import { stateOf } from '../world/surface'
import { type Options, type Subcommand, defineSubcommand, file, moment } from './command'
import { type Input, checkOutput, imagePaths, missingImages, openInput, tickOf } from './input'
import { MAP_OPTIONS, indented } from './maps'
import { type Job, drawJob } from './page'
import { Progress } from './progress'

const LARGEST_SIDE = 8192
/** Of a browser's 2D canvas. */
const LARGEST_PLAIN = { side: 32_767, pixels: 16_384 * 16_384 }
/** A plain map is drawn in squares of this side. */
const PLAIN_PART = 1024
const NOT_PLAIN = ['size', 'until', 'fps', 'at', 'tick', 'weather', 'sun', 'solid', 'pixels-per-meter', 'no-art']
const MOST_FRAMES = 100_000

const OPTIONS = {
  out: file('The PNG to write; with --until, a new folder for the frames. Required.', 'PATH'),
  ...moment("The game second of the picture, or of the first frame. By default the file's start."),
  until: { ...SECONDS, unit: 'SECONDS', meaning: 'Draws a sequence of frames up to this game second.' },
  fps: number('Frames to a game second. 30 by default.', { unit: 'N', min: 0.001, max: 1000 }),
  size: { ...text('In pixels. 1280x720 by default.'), unit: 'WxH' },
  quality: choice('How much detail to draw. high by default.', Object.keys(TIERS) as Quality[]),
  images: file("Where the images' files start from. By default the file's own folder.", 'FOLDER'),
  ...MAP_OPTIONS,
  plain: flag('Of a map: draws it as its editor does, at its own size, with nothing added.'),
}
type Given = Options<typeof OPTIONS>

function sizeOf(size = '1280x720'): { width: number; height: number } {
  const [width, height] = /^\d+[x×]\d+$/i.test(size) ? size.split(/\D/).map(Number) : [0, 0]
  if (Math.min(width, height) >= 1 && Math.max(width, height) <= LARGEST_SIDE) return { width, height }
  return fail(
    'bad-value',
    '--size',
    `${quote(size)} is not a size such as 1920x1080, with sides up to ${LARGEST_SIDE}.`,
  )
}

/** A view from the side or from above is painted. Its art keeps square pixels, unless the picture has fewer than the art. */
function lookOf({ world }: Input, height: number): Job['drawing'] {
  if (!['side', 'top'].includes(world.camera.projection)) return {}
  const { count, cellPixels, size } = (stateOf(world) as TileState).tables.tiles
  const pixelGrid = count > 0 ? cellPixels[0] / size[0] : 0
  return { look: 'painted', sky: true, pixelGrid: pixelGrid * world.camera.height <= height ? pixelGrid : 0 }
}

function framingOf(input: Input, given: Given): Pick<Job, 'width' | 'height' | 'drawing' | 'whole'> {
  const { quality = 'high' } = given
  const whole = input.map?.plain
  if (!whole) {
    const size = sizeOf(given.size)
    return { ...size, drawing: { quality, ...lookOf(input, size.height) } }
  }
  const { width, height, pixelsPerMeter: pixelGrid } = whole
  if (Math.max(width, height) > LARGEST_PLAIN.side || width * height > LARGEST_PLAIN.pixels)
    fail(
      'too-large',
      '--plain',
      `the map has ${width} x ${height} pixels, which no browser can hold. Draw one --level, or leave --plain out.`,
    )
  const side = Math.min(PLAIN_PART, Math.max(width, height))
  return { width: side, height: side, drawing: { quality, look: 'painted', pixelGrid }, whole }
}

/** A sequence stops short of `--until`, so that a second at 30 frames a second has 30. */
function ticksOf(input: Input, { at, tick, until, fps }: Given): number[] {
  const first = tickOf(input, { at, tick }) ?? input.world.tick
  if (until === undefined) return fps === undefined ? [first] : fail('bad-call', '--fps', 'needs --until.')
  const gap = input.world.tickRate / (fps ?? 30)
  const length = Math.ceil(((tickOf(input, { at: until }) as number) - first) / gap - 1e-9)
  if (length < 1) fail('bad-value', '--until', `${until} s is not after the first frame.`)
  if (length > MOST_FRAMES) fail('too-large', '--until', `that is ${length} frames, and ${MOST_FRAMES} is the most.`)
  return Array.from({ length }, (_, frame) => first + Math.round(frame * gap))
}

async function draw(
  input: Input,
  ticks: number[],
  given: Given,
  keep: (png: Buffer, i: number) => void,
): Promise<void> {
  const framing = framingOf(input, given)
  const faults = missingImages(input, given.images)
  if (faults.length > 0) throw new WetlightError(faults)
  const chromium =
    localChromium() ??
    fail('bad-file', '', 'No Chromium or Chrome was found. Install one, or set WETLIGHT_CHROMIUM to its path.')
  const files = new Map([['input', input.bytes]])
  const job: Job = { kind: input.kind, ticks, ...framing, images: [] }
  const games = stateOf(input.world).kit.features.filter(isGames)
  if (games.length > 0) job.features = games.map(({ name, components }) => ({ name, components }))
  const stepHere = (frame: number): void => {
    if (!job.features || frame === ticks.length) return
    input.world.step(ticks[frame] - input.world.tick)
    files.set('frame.snapshot', input.world.snapshot())
  }
  for (const [image, path] of imagePaths(input, given.images)) {
    const address = `${files.size}${extname(path).toLowerCase() === '.svg' ? '.svg' : ''}`
    files.set(address, readBytes(path))
    job.images.push([image, address])
  }
  const bundle = readFileSync(new URL('wetlight.global.js', import.meta.url), 'utf8')
  const progress = new Progress()
  let frames = 0
  stepHere(0)
  await visitPage({
    command: (url, profile) => chromiumCommand(chromium, url, profile),
    script: `${bundle}\nconst main = () => (${drawJob})(wetlight, ${JSON.stringify(job)})`,
    files,
    receive(name, body) {
      if (name === 'warning') return console.error(body.toString())
      if (name === 'tick') return progress.show('tick', Number(body), ticks[frames])
      keep(body, frames++)
      stepHere(frames)
      progress.show('frame', frames, ticks.length)
    },
  }).finally(() => progress.end())
}

/** The frames gather beside the folder, which appears only once they are all there. */
async function drawSequence(input: Input, ticks: number[], given: Given, folder: string): Promise<void> {
  const isTaken = existsSync(folder) && (!statSync(folder).isDirectory() || readdirSync(folder).length > 0)
  if (isTaken) fail('bad-file', '', `${folder} is already there. Name a new or empty folder for the frames.`)
  const draft = draftOf(folder)
  const write = (work: () => unknown): unknown => about(folder, () => onDisk('written', work))
  write(() => mkdirSync(draft, { recursive: true }))
  try {
    await draw(input, ticks, given, (png, i) => writeWhole(join(draft, `${String(i).padStart(5, '0')}.png`), png))
    if (existsSync(folder)) write(() => rmdirSync(folder))
    write(() => renameSync(draft, folder))
  } finally {
    rmSync(draft, { recursive: true, force: true })
  }
}

export const render: Subcommand = defineSubcommand({
  summary: 'Draws a PNG, or a sequence of frames, through a local Chromium.',
  files: 'FILE',
  example: 'street.json --at 2 --until 6 --out frames',
  options: OPTIONS,
  async run([path], given, kit) {
    const out = given.out ?? fail('bad-call', '', 'Name the picture or the folder to write, with --out.')
    const extra = given.plain && NOT_PLAIN.find((name) => name in given)
    if (extra) fail('bad-call', `--${extra}`, 'cannot go with --plain, which adds nothing to a map.')
    const input = await openInput(kit, path, given)
    if (given.until === undefined) checkOutput(input, out, given.images)
    const ticks = ticksOf(input, given)
    if (given.until !== undefined) await drawSequence(input, ticks, given, resolve(out))
    else if (extname(out).toLowerCase() === '.png') await draw(input, ticks, given, (png) => writeWhole(out, png))
    else fail('bad-call', '--out', `${quote(out)} does not end in .png. For a folder of frames, give --until.`)
    const line = given.until === undefined ? out : `${out}: ${ticks.length} frames`
    const notes = input.map?.scenario.notes
    return { ok: true, data: { file: out, frames: ticks.length, notes }, lines: [line, ...indented(notes)] }
  },
})
