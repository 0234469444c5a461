import { SECONDS, checkCommand, checkDescription, checkEntityPatch, checkSky, checkWeather } from '../commands/check'
import type { TimelineEntry } from '../commands/types'
import { Camera } from '../components/camera'
import { checkKeys, checkPatch, checkValue, isData } from '../ecs/check'
import { text } from '../ecs/fields'
import { type Fault, joinPath, quote } from '../errors'
import { OPTION_FIELDS, type Settings, checkOptions } from '../world/options'
import type { Scenario } from './types'

export const SCENARIO_VERSION = 1

const KEYS = [
  'version',
  ...Object.keys(OPTION_FIELDS),
  'weather',
  'sky',
  'camera',
  'ground',
  'images',
  'entities',
  'timeline',
]
const IMAGE_FILE = text("An image's file.")

export type CheckedScenario = Required<Scenario> & Settings

function checkList<Item>(
  input: unknown,
  path: string,
  faults: Fault[],
  check: (item: unknown, path: string, faults: Fault[]) => Item,
): Item[] {
  if (Array.isArray(input)) return Array.from(input, (item, i) => check(item, `${path}[${i}]`, faults))
  faults.push({ code: 'bad-value', path, message: `${quote(input)} is not a list.` })
  return []
}

function checkEntry(input: unknown, path: string, faults: Fault[]): TimelineEntry {
  if (!isData(input)) return checkCommand(input, path, faults) as TimelineEntry
  const { at, ...command } = input
  return { at: checkValue(SECONDS, at, joinPath(path, 'at'), faults), ...checkCommand(command, path, faults) }
}

function checkImages(input: unknown, faults: Fault[]): Record<string, string> {
  const images = checkKeys(input, isData(input) ? Object.keys(input) : [], 'images', faults)
  const entries = Object.entries(images)
  return Object.fromEntries(
    entries.map(([name, file]) => [name, checkValue(IMAGE_FILE, file, `images.${name}`, faults)]),
  )
}

/** Checks what a scenario says, and fills in what it leaves out. */
export function checkScenario(input: unknown, faults: Fault[]): CheckedScenario {
  const given = checkKeys(input, KEYS, '', faults)
  if (given.version !== SCENARIO_VERSION) {
    const message = `${quote(given.version)} is not a version that this release reads. Give "version": ${SCENARIO_VERSION}.`
    faults.push({ code: 'bad-version', path: 'version', message })
  }
  const { weather = {}, sky = {}, camera = {}, ground = {}, images = {}, entities = [], timeline = [] } = given
  return {
    version: SCENARIO_VERSION,
    ...checkOptions(given, faults),
    weather: checkWeather(weather, 'weather', faults),
    sky: checkSky(sky, 'sky', faults),
    camera: checkPatch(Camera, camera, 'camera', faults),
    ground: checkEntityPatch(ground, 'ground', faults),
    images: checkImages(images, faults),
    entities: checkList(entities, 'entities', faults, checkDescription),
    timeline: checkList(timeline, 'timeline', faults, checkEntry),
  }
}
