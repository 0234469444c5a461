import { checkDescription, checkEntityPatch } from '../commands/check'
import { MOST_ENTRIES, checkEntry } from '../commands/cues'
import type { Command, Description, EntityPatch, TimelineEntry } from '../commands/types'
import { OPENING_VERBS, VERBS, checkArgument } from '../commands/verbs'
import { checkKeys, checkList, isData } from '../ecs/check'
import { type Fault, fail, quote } from '../errors'
import { checkImages } from '../world/images'
import { OPTION_FIELDS, type Settings, checkOptions } from '../world/options'

export const SCENARIO_VERSION = 1
export const MOST_SCENARIO_BYTES = 32 * 1024 * 1024
export const MOST_ENTITIES = 250_000

export const SCENARIO_KEYS = [
  ...['$schema', 'version', ...Object.keys(OPTION_FIELDS), ...OPENING_VERBS],
  ...['ground', 'images', 'entities', 'timeline'],
]

export interface CheckedScenario extends Settings {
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

function checkTimeline(input: unknown, tickRate: number, faults: Fault[]): CheckedScenario['timeline'] {
  const check = (item: unknown, path: string): TimelineEntry | undefined => {
    const before = faults.length
    const entry = checkEntry(item, path, faults)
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
export function checkScenario(input: unknown, faults: Fault[]): CheckedScenario {
  if (isData(input) && input.wetlight === 'replay') fail('bad-file', '', 'This is a replay, not a scenario.')
  const given = checkKeys(input, SCENARIO_KEYS, '', faults)
  if (isData(input)) checkVersion(given.version, faults)
  const { ground = {}, images = {}, entities = [], timeline = [] } = given
  const settings = checkOptions(given, faults)
  const verbs = OPENING_VERBS.filter((verb) => verb in given)
  return {
    ...settings,
    opening: verbs.map((verb) => ({ [verb]: checkArgument(VERBS[verb].value, given[verb], verb, faults) }) as Command),
    ground: checkEntityPatch(ground, 'ground', faults),
    images: checkImages(images, 'images', faults),
    entities: checkList(entities, MOST_ENTITIES, checkDescription, 'entities', faults),
    timeline: checkTimeline(timeline, settings.tickRate, faults),
  }
}
