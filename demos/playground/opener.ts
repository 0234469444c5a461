// Opens what was dropped. A scenario with faults goes into the editor, to be mended. Any other refusal changes nothing.
import { type Scenario, createPlayer, kindOfFile, restoreWorld, toScenario } from 'wetlight'
import { type MapOptions, loadMap } from 'wetlight/maps'
import { fail } from '../../src/errors'
import { isMap } from '../../src/maps/kind'
import { MOST_SCENARIO_BYTES } from '../../src/scenario/check'
import { textOf } from '../../src/scenario/text'
import { type Drawing, scenarioText } from '../shell/hand-over'
import type { Extras } from './extras'
import { type Files, MOST_FILES } from './files'
import { bestPath, fileNameOf } from './image-names'
import { decode } from './pictures'
import { type Offer, faultsOf, say } from './report'
import type { Workspace } from './workspace'

const MOST_FILE_BYTES = 256 * 1024 * 1024
const MOST_OFFERS = 6
const MOST_NAMED = 5

/** Finer art than this is not pixel art. */
const MOST_GRID_PIXELS = 32

const MAP_FILE = /\.(tmx|tmj|ldtk)$/i
/** What a map names, and what its editor keeps beside it. */
const PART_FILE = /\.(tsx|tsj|tx|tj|ldtkl|tiled-\w+)$/i

const isImage = (path: string, { type }: File): boolean =>
  type.startsWith('image/') || /\.(png|jpe?g|webp)$/i.test(path)

function namesOf(paths: string[]): string {
  const more = paths.length > MOST_NAMED ? ` and ${paths.length - MOST_NAMED} more` : ''
  return paths.slice(0, MOST_NAMED).map(fileNameOf).join(', ') + more
}

async function bytesOf(file: Blob): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > MOST_FILE_BYTES)
    fail('too-large', '', `it has ${file.size} bytes, and ${MOST_FILE_BYTES} is the most.`)
  return new Uint8Array(await file.arrayBuffer().catch(() => fail('bad-file', '', 'it could not be read.')))
}

/** The files that may be a scene, the likeliest first. Of a folder's other files, only JSON may be one. */
async function scenesAmong(files: Files): Promise<string[]> {
  const paths = [...files.keys()].sort((a, b) => a.split('/').length - b.split('/').length || a.localeCompare(b))
  const maps = paths.filter((path) => MAP_FILE.test(path))
  if (maps.length > 0) return maps
  const others = paths.filter((path) => !isImage(path, files.get(path) as File) && !PART_FILE.test(path))
  if (files.size === 1) return others
  const scenes: string[] = []
  for (const path of others.filter((each) => !each.includes('/') || /\.jsonc?$/i.test(each))) {
    const text = await (files.get(path) as File).slice(0, MOST_SCENARIO_BYTES).text()
    const isPartOfMap = /"type"\s*:\s*"(tileset|template)"/.test(text) && !text.includes('"layers"')
    if (!isPartOfMap) scenes.push(path)
  }
  return scenes
}

function drawingOf({ entities = [] }: Scenario): Drawing {
  const { cellPixels = 0, size = 1 } = entities.find(({ tiles }) => tiles?.cellPixels)?.tiles ?? {}
  return { look: 'painted', ...(cellPixels > 0 && cellPixels <= MOST_GRID_PIXELS && { pixelGrid: cellPixels / size }) }
}

export class Opener {
  /** A map that lacked some of its files, which the next drop may bring. */
  private waiting: { path: string; files: Files; lacks: string[] } | undefined
  /** No map says how it is seen, so each opens as the visitor last chose. */
  private view: MapOptions['view'] = 'side'

  constructor(private readonly workspace: Workspace) {}

  async take(dropped: Promise<Files>): Promise<void> {
    const files = await dropped.catch(() => undefined)
    if (!files?.size) return say('Nothing in that could be read.')
    if (files.size > MOST_FILES) return say(`That has more than ${MOST_FILES} files. Drop only the map's own folder.`)
    const scenes = await scenesAmong(files)
    if (scenes.length > 0) return this.open(scenes[0], files, scenes)
    const { waiting } = this
    if (waiting?.lacks.some((path) => bestPath(path, files.keys())))
      return this.open(waiting.path, new Map([...waiting.files, ...files]))
    if (![...files].some((entry) => isImage(...entry)))
      return say(`Drop ${namesOf([...files.keys()])} together with its map.`)
    const { images, added, refusal } = await this.imagesWith(files)
    if (added.length > 0) this.workspace.editor.change([], { images })
    const hint = `Added ${namesOf(added)}. Place it with Add, or give a sprite "image": "${fileNameOf(added[0] ?? '')}".`
    say(`${added.length > 0 ? hint : ''} ${refusal}`.trim())
  }

  private async open(path: string, files: Files, scenes: string[] = []): Promise<void> {
    const name = fileNameOf(path)
    const offer = (other: string): Offer => ({
      label: `Open ${fileNameOf(other)}`,
      take: () => void this.open(other, files, scenes),
    })
    // Those after it come first, so that every one of a large folder can be reached.
    const at = scenes.indexOf(path)
    const offers = [...scenes.slice(at + 1), ...scenes.slice(0, at)].slice(0, MOST_OFFERS).map(offer)
    this.waiting = undefined
    try {
      const bytes = await bytesOf(files.get(path) as File)
      const news = isMap(bytes) ? await this.openMap(path, files) : await this.openOwn(name, bytes, files)
      if (isMap(bytes)) offers.unshift(this.otherView(() => this.open(path, files, scenes)))
      if (this.workspace.start || kindOfFile(bytes) === 'replay') say(news, ...offers)
    } catch (error) {
      this.workspace.showFaults(
        'file',
        faultsOf(error).map((fault) => ({ file: name, ...fault })),
      )
      say(this.waiting ? `${name} lacks a file. Drop that, or the whole folder.` : `${name} was refused.`, ...offers)
    }
  }

  private otherView(reopen: () => Promise<void>): Offer {
    const view = this.view === 'top' ? 'side' : 'top'
    const take = (): void => {
      this.view = view
      void reopen()
    }
    return { label: view === 'top' ? 'Open it from above' : 'Open it from the side', take }
  }

  private async openMap(path: string, files: Files): Promise<string> {
    const atHand = new Map<string, Blob>([...this.workspace.editor.extras.images, ...files])
    const named: Files = new Map()
    const read = (wanted: string): Promise<Uint8Array> => {
      const found = bestPath(wanted, files.keys()) ?? bestPath(wanted, atHand.keys())
      if (found && files.has(found)) named.set(found, files.get(found) as File)
      if (found) return bytesOf(atHand.get(found) as Blob)
      this.waiting = { path, files, lacks: [...(this.waiting?.lacks ?? []), wanted] }
      throw new Error('it was not dropped')
    }
    const scenario = await loadMap(path, { read, view: this.view })
    const text = textOf(scenarioText(scenario), 'scenario', MOST_SCENARIO_BYTES) as string
    const { images, refusal } = await this.imagesWith(named)
    this.workspace.open(text, { images, drawing: drawingOf(scenario) })
    return `Opened ${fileNameOf(path)}. Its "notes" say what was taken as solid. ${refusal}`
  }

  private async openOwn(name: string, bytes: Uint8Array<ArrayBuffer>, files: Files): Promise<string> {
    const kind = kindOfFile(bytes)
    const { images, refusal } = await this.imagesWith(files)
    if (kind !== 'replay' && kind !== 'snapshot') {
      this.workspace.open(textOf(bytes, 'scenario', MOST_SCENARIO_BYTES) as string, { images })
      return `Opened ${name}. ${refusal}`
    }
    const source = kind === 'replay' ? bytes : restoreWorld(bytes)
    const { isSameSimulation, world } = createPlayer(source)
    this.workspace.open(scenarioText(toScenario(world)), { images }, source)
    const warning = isSameSimulation ? '' : ' Another version made it, so it may play out differently.'
    return `Playing the ${kind} ${name}.${warning} An edit turns its start into a scenario. ${refusal}`
  }

  /** The draft's images with the sound ones among some files, each in the place of any that had its name. */
  private async imagesWith(files: Files): Promise<{ images: Extras['images']; added: string[]; refusal: string }> {
    const images = new Map(this.workspace.editor.extras.images)
    const added: string[] = []
    const refused: string[] = []
    for (const [path, file] of [...files].filter((entry) => isImage(...entry))) {
      // A copy, since the file on the disk may change or go.
      const copy = await bytesOf(file).then(
        (bytes) => new Blob([bytes], { type: file.type }),
        () => undefined,
      )
      if (copy && (await decode(copy))) {
        for (const old of images.keys()) if (old.endsWith(`/${path}`)) images.delete(old)
        images.set(path, copy)
        added.push(path)
      } else refused.push(path)
    }
    const refusal = refused.length > 0 ? `Refused ${namesOf(refused)}: not an image that this browser can read.` : ''
    return { images, added, refusal }
  }
}
