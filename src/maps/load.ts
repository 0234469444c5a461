import { checkKeys, checkList, checkValue, checked } from '../ecs/check'
import { choice, flag, number, text, whole } from '../ecs/fields'
import { about, fail, quote, requireFunction } from '../errors'
import type { Scenario } from '../scenario/types'
import { Images } from './build/art'
import { plainScenarioOf, scenarioOf } from './build/scenario'
import { readLdtk } from './ldtk/project'
import type { EditorMap, Rect } from './model'
import { Notes } from './notes'
import { addressOf, readAnywhere } from './read/access'
import { Files } from './read/files'
import { readTiled } from './tiled/map'

export interface MapOptions {
  /** How the level is seen: from the `'side'`, the default, or from the `'top'`. */
  view?: 'side' | 'top'
  /** How many of the map's pixels make a metre. By default a tile is one. */
  pixelsPerMeter?: number
  /** In LDtk: one level, by its name or its place from 0. By default all of the world's, in their places. */
  level?: string | number
  /** In LDtk: the world, likewise. By default the first. */
  world?: string | number
  /** The names of the layers and IntGrid values that are solid, in place of what the map says. */
  solid?: string | readonly string[]
  /** `false` leaves the art and its images out, for a game that draws the map itself. */
  art?: boolean
  /** Gives the contents of the map and of each file that it names. By default they come from the disk in Node, or else by `fetch`. */
  read?: (path: string) => string | Uint8Array | ArrayBuffer | Promise<string | Uint8Array | ArrayBuffer>
}

export const VIEW = choice('How the level is seen.', ['side', 'top'])
export const SCALE = number('Pixels to a metre.', { min: 0.01, max: 1000 })
const NAME = text('Of a layer, a value, a level or a world.')
const PLACE = whole('Of a level or a world, from 0.')
const ART = flag('Whether the art is taken.')
const MOST_NAMES = 1000

function checkOptions(options: unknown): MapOptions & { solid?: string[] } {
  return checked((faults) => {
    const given = checkKeys(options, ['view', 'pixelsPerMeter', 'level', 'world', 'solid', 'art', 'read'], '', faults)
    const named = (key: string): typeof NAME | typeof PLACE => (typeof given[key] === 'number' ? PLACE : NAME)
    const fields = { view: VIEW, pixelsPerMeter: SCALE, art: ART, level: named('level'), world: named('world') }
    for (const [key, field] of Object.entries(fields))
      if (key in given) given[key] = checkValue<unknown>(field, given[key], key, faults)
    const checkName = (name: unknown, path: string): string => checkValue(NAME, name, path, faults)
    if ('solid' in given) given.solid = checkList([given.solid].flat(), MOST_NAMES, checkName, 'solid', faults)
    if ('read' in given) requireFunction(given.read, 'read')
    return given
  })
}

async function readMap(files: Files, options: MapOptions, notes: Notes): Promise<EditorMap> {
  const file = await files.openMap()
  if (file.has('defs') || file.has('jsonVersion')) return readLdtk(file, files, options, notes)
  if (file.has('layerInstances'))
    file.fail('bad-file', 'this is one level of a project. Open the .ldtk file, and give `level`.')
  if (file.text('type', 'map') !== 'map' || !file.has('layers'))
    file.fail('bad-file', 'this is not a map of Tiled or a project of LDtk. Give a .tmx, .tmj or .ldtk file.')
  for (const key of ['level', 'world'] as const)
    if (options[key] !== undefined) fail('conflict', key, `a map of Tiled has no ${key}s. Leave this out.`)
  return readTiled(file, files, notes)
}

/** Reads a map, builds on it, and makes sure of the images that the result draws. */
async function open<Result>(
  path: string | URL,
  options: MapOptions,
  build: (map: EditorMap, images: Images, notes: Notes) => Result,
): Promise<Result> {
  if (!(path instanceof URL) && (typeof path !== 'string' || !path))
    fail('bad-value', 'path', `${quote(path)} is not the path or the address of a map.`)
  const name = options.read ? String(path) : addressOf(String(path))
  const files = new Files(name, options.read ?? readAnywhere)
  const [images, notes] = [new Images(), new Notes()]
  const map = await readMap(files, options, notes).catch((error) =>
    about(name, () => {
      throw error
    }),
  )
  const result = about(name, () => build(map, images, notes))
  // All are asked for at once, and the first in order that fails is reported.
  const reads = await Promise.allSettled([...images.byPath.values()].map(([, image]) => files.readImage(image)))
  for (const read of reads) if (read.status === 'rejected') throw read.reason
  return result
}

/** Opens a map of Tiled or a project of LDtk as a scenario. Its `notes` say what was taken as solid, and what was passed over. */
export async function loadMap(path: string | URL, options: MapOptions = {}): Promise<Scenario> {
  const given = checkOptions(options)
  return open(path, given, (map, images, notes) => scenarioOf(map, given, images, notes))
}

/** For `render --plain`: the art alone, and the rectangle of its pixels that the editor's own picture covers. */
export function loadPlainMap(
  path: string,
  options: MapOptions,
): Promise<{ scenario: Scenario; bounds: Rect; pixelsPerMeter: number }> {
  return open(path, checkOptions(options), (map, images, notes) => ({
    scenario: plainScenarioOf(map, images, notes),
    bounds: map.bounds,
    pixelsPerMeter: map.tileSize,
  }))
}
