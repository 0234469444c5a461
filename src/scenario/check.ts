import { checkDescription, checkEntityPatch } from '../commands/check'
import { MOST_ENTRIES, checkEntry } from '../commands/cues'
import { requireFeature } from '../commands/lacking'
import type { Command, Description, EntityPatch, TimelineEntry } from '../commands/types'
import { OPENING_VERBS, checkArgument } from '../commands/verbs'
import { checkKeys, checkList, checkValue, isData } from '../ecs/check'
import { text } from '../ecs/fields'
import { type Fault, fail, quote } from '../errors'
import { MOST_FEATURES } from '../features/assemble'
import type { Kit } from '../state/kit'
import { checkImages } from '../world/images'
import { OPTION_FIELDS, type Settings, checkOptions } from '../world/options'

export const SCENARIO_VERSION = 1
export const MOST_SCENARIO_BYTES = 32 * 1024 * 1024
export const MOST_ENTITIES = 250_000

export const SCENARIO_KEYS = [
  ...['$schema', 'notes', 'version', 'features', ...Object.keys(OPTION_FIELDS), ...OPENING_VERBS],
  ...['ground', 'images', 'entities', 'timeline'],
]

export interface CheckedScenario extends Settings {
  kit: Kit
  /** The weather, the sky and so on. */
  opening: Command[]
  ground: EntityPatch
  images: Readonly<Record<string, string>>
  entities: Description[]
  /** In the file's order, with a gap for each entry that is too faulty to try. */
  timeline: (TimelineEntry | undefined)[]
}

function checkVersion(version: unknown, faults: Fault[]): void {
  if (version === SCENARIO_VERSION) return
  const isLater = typeof version === 'number' && version > SCENARIO_VERSION
  const problem =
    version === undefined
      ? 'the scenario has no version.'
      : `${quote(version)} is not a version that this release reads.`
  const mend = isLater ? 'Update wetlight.' : `Give "version": ${SCENARIO_VERSION}.`
  faults.push({ code: 'bad-version', path: 'version', message: `${problem} ${mend}` })
}

const FEATURE_NAME = text("The name of a game's feature.")

/** Throws at once, since without its feature each of a game's components would seem a fault of its own. */
function checkNeeds(kit: Kit, input: unknown, faults: Fault[]): void {
  const check = (name: unknown, path: string): void =>
    requireFeature(kit, checkValue(FEATURE_NAME, name, path, faults), path)
  checkList(input, MOST_FEATURES, check, 'features', faults)
}

function checkTimeline(kit: Kit, input: unknown, tickRate: number, faults: Fault[]): CheckedScenario['timeline'] {
  const check = (item: unknown, path: string): TimelineEntry | undefined => {
    const before = faults.length
    const entry = checkEntry(kit, item, path, faults)
    // With a little room, so that 0.0166 passes for a sixtieth.
    if (entry.every !== undefined && entry.every * tickRate < 0.95) {
      const message = `${entry.every} s is less than a tick. Give ${Math.ceil(1e4 / tickRate) / 1e4} or more.`
      faults.push({ code: 'bad-value', path: `${path}.every`, message })
    }
    if (faults.length === before) return entry
    // Later entries may name what it spawns, and they are not at fault.
    return 'spawn' in entry ? { at: entry.at ?? 0, spawn: entry.spawn } : undefined
  }
  return checkList(input, MOST_ENTRIES, check, 'timeline', faults)
}

/** Checks what a scenario says, and fills in what it leaves out or gets wrong. */
export function checkScenario(kit: Kit, input: unknown, faults: Fault[]): CheckedScenario {
  if (isData(input) && input.wetlight === 'replay') fail('bad-file', '', 'This is a replay, not a scenario.')
  const given = checkKeys(input, SCENARIO_KEYS, '', faults)
  if (isData(input)) checkVersion(given.version, faults)
  checkNeeds(kit, given.features ?? [], faults)
  const { ground = {}, images = {}, entities = [], timeline = [] } = given
  const settings = checkOptions(given, faults)
  const verbs = OPENING_VERBS.filter((verb) => verb in given)
  return {
    ...settings,
    kit,
    opening: verbs.map(
      (verb) => ({ [verb]: checkArgument(kit, kit.verbs[verb].value, given[verb], verb, faults) }) as Command,
    ),
    ground: checkEntityPatch(ground, 'ground', faults, kit),
    images: checkImages(images, 'images', faults),
    entities: checkList(
      entities,
      MOST_ENTITIES,
      (item, path) => checkDescription(item, path, faults, kit),
      'entities',
      faults,
    ),
    timeline: checkTimeline(kit, timeline, settings.tickRate, faults),
  }
}
