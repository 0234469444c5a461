import { Clock } from '../components/clock'
import { RainBox } from '../components/drop'
import { type Data, checkValue } from '../ecs/check'
import type { Field } from '../ecs/fields'
import type { Fault } from '../errors'
import type { WorldOptions } from './types'

export const OPTION_FIELDS: Record<keyof WorldOptions, Field> = {
  seed: Clock.fields.seed,
  tickRate: Clock.fields.tickRate,
  pace: Clock.fields.pace,
  maxDrops: RainBox.fields.maxDrops,
}

export interface Settings extends Required<WorldOptions> {
  seed: string
}

/** Picks the options out of an object whose keys have been checked, and fills in the defaults. */
export function checkOptions(given: Data, faults: Fault[]): Settings {
  const entries = Object.entries(OPTION_FIELDS).map(([name, field]) => {
    const value = name === 'seed' && Number.isFinite(given.seed) ? String(given.seed) : given[name]
    return [name, value === undefined ? field.default : (checkValue(field, value, name, faults) ?? field.default)]
  })
  return Object.fromEntries(entries) as Settings
}
