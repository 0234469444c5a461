import { type Fault, WetlightError, type World } from 'wetlight'
import { createPlayer, createWorld, kindOfFile, loadScenario, restoreWorld, toScenario } from 'wetlight'
import { type Renderer, createRenderer } from 'wetlight/render'
import { download, find } from '../shell/dom'
import { everyFrame, fitCanvas } from '../shell/frames'
import { draftKey } from '../shell/hand-over'
import { demoText, isDemo, setDemoImages } from './demos'
import { Editor } from './editor'
import { textOf, watchFiles } from './files'
import { Pictures } from './pictures'
import example from './scenario.jsonc?raw'
import { Transport } from './transport'

const TYPING_PAUSE_MS = 300
const MOST_FILE_BYTES = 256 * 1024 * 1024
const MOST_TEXT_BYTES = 4 * 1024 * 1024

const asked = new URLSearchParams(location.search).get('demo')
const demo = isDemo(asked) ? asked : null

const canvas = find<HTMLCanvasElement>('canvas')
/** Whatever is loaded is put into this one world, so the renderer can stay. */
const world = createWorld()
const transport = new Transport(world)
const pictures = new Pictures()
const editor = new Editor(() => {
  clearTimeout(typing)
  typing = window.setTimeout(() => playText(transport.tick), TYPING_PAUSE_MS)
})
let typing = 0
let renderer: Renderer | undefined
let needsDraw = true
/** What is playing: a replay's file, or a world at its start. */
let source: Uint8Array<ArrayBuffer> | World = createWorld()
/** Faults of the text, which stay until an edit mends them. */
let inText: readonly Fault[] = []
/** Faults of the page itself, which no edit mends. */
let lasting: readonly Fault[] = []

function faultsOf(error: unknown): readonly Fault[] {
  if (error instanceof WetlightError) return error.faults
  throw error
}

function report(status: string, faults: readonly Fault[] = []): void {
  find('#status').textContent = status
  editor.showFaults([...inText, ...faults, ...lasting])
}

async function showPictures(): Promise<void> {
  const playing = source
  try {
    if (renderer) await pictures.give(world, renderer)
  } catch (error) {
    if (playing === source) report('Drop the missing images on this page.', faultsOf(error))
  }
  needsDraw = true
}

function play(next: typeof source, tick: number, status: string): void {
  transport.load(createPlayer(next, { into: world }), tick)
  source = next
  inText = []
  report(status)
  void showPictures()
}

function playText(tick: number): void {
  clearTimeout(typing)
  try {
    sessionStorage.setItem(draftKey(demo), editor.text)
  } catch {
    // Storage may be full or forbidden. The text is then not kept over a reload.
  }
  try {
    play(loadScenario(editor.text), tick, 'Edit the text, or drop a scenario, a snapshot, a replay or images.')
  } catch (error) {
    inText = faultsOf(error)
    report('The last sound version plays on until the faults are mended.')
  }
}

function openText(text: string): void {
  editor.replace(text)
  playText(0)
}

/** A scenario with faults goes into the editor, to be mended. Any other file that is refused changes nothing. */
function openBytes(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const kind = kindOfFile(bytes)
  const text = kind === 'scenario' && bytes.length <= MOST_TEXT_BYTES ? textOf(bytes) : undefined
  if (text !== undefined) return openText(text)
  const next = kind === 'replay' ? bytes : (kind === 'snapshot' ? restoreWorld : loadScenario)(bytes)
  const { isSameSimulation, world: start } = createPlayer(next)
  editor.replace(JSON.stringify(toScenario(start), null, 2))
  clearTimeout(typing)
  const warning = isSameSimulation ? '' : ' Another version made it, so it may play out differently.'
  play(next, 0, `Playing the ${kind} ${name}.${warning} An edit turns its start into a scenario.`)
}

async function openFiles(files: File[]): Promise<void> {
  const images = files.filter(({ type }) => type.startsWith('image/'))
  const file = files.find((each) => !images.includes(each))
  for (const image of images) pictures.add(image)
  if (!file) {
    report(`Added ${images.map(({ name }) => name).join(', ')}.`)
    return showPictures()
  }
  if (file.size > MOST_FILE_BYTES) return report(`${file.name} is too large to open.`)
  const content = await file.arrayBuffer().catch(() => undefined)
  if (!content) return report(`${file.name} could not be read.`)
  try {
    openBytes(file.name, new Uint8Array(content))
  } catch (error) {
    report(
      `${file.name} was refused.`,
      faultsOf(error).map(({ code, path, message }) => ({ code, path, message, file: file.name })),
    )
  }
}

function replayOfSource(): BlobPart {
  if (source instanceof Uint8Array) return source
  const { world: copy } = createPlayer(source)
  const recording = copy.record()
  copy.step(transport.endTick - copy.tick)
  return JSON.stringify(recording.stop())
}

function frame(seconds: number): void {
  needsDraw = transport.update(seconds) || needsDraw
  if (renderer && (fitCanvas(canvas, renderer) || needsDraw || renderer.stats.compiling > 0)) renderer.draw()
  needsDraw = false
}

function draft(): string | null {
  try {
    return sessionStorage.getItem(draftKey(demo))
  } catch {
    return null
  }
}

async function start(): Promise<void> {
  if (demo && renderer) await setDemoImages(demo, renderer)
  openText(draft() ?? (demo ? await demoText(demo) : example))
  everyFrame(frame)
}

try {
  renderer = createRenderer(world, { canvas })
} catch (error) {
  lasting = faultsOf(error)
}
canvas.addEventListener('webglcontextrestored', () => (needsDraw = true))
find('#example').onclick = (): void => openText(example)
find('#save-scenario').onclick = (): void => download('scenario.jsonc', editor.text)
find('#save-replay').onclick = (): void => download('replay.json', replayOfSource())
watchFiles((files) => void openFiles(files))
void start()
