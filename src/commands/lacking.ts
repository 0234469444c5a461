// Refuses what needs a feature that a world was not given, by the feature's name.
import { isData } from '../ecs/check'
import { type Fault, WetlightError, joinPath, quote } from '../errors'
import type { Kit } from '../state/kit'
import { LOCAL_NAMES, SHARED_NAMES } from './feature-names'

/** Files of format 1 do not say which of wetlight's features they need. These components, pools and verbs give it away. */
export const FEATURE_BY_NAME = new Map(
  Object.entries(SHARED_NAMES).flatMap(([feature, names]) => names.map((name) => [name, feature])),
)

export const LOCAL_PARTS = Object.values(LOCAL_NAMES).flat()

/** A game cannot take these, even in a world without the feature: its files would open in no other. */
export const PART_NAMES = [...FEATURE_BY_NAME.keys(), ...LOCAL_PARTS]

export function lacks(kit: Kit, feature: string): boolean {
  return !kit.features.some(({ name }) => name === feature)
}

/** Two worlds have the same local state only if this is the same for both. */
export function localFeaturesLacking(kit: Kit): string[] {
  return Object.keys(LOCAL_NAMES).filter((feature) => lacks(kit, feature))
}

export function lackOf(feature: string, path: string): Fault {
  return { code: 'unknown-name', path, message: `this needs the feature ${quote(feature)}. Give it in \`features\`.` }
}

export function requireFeature(kit: Kit, feature: string | undefined, path: string): void {
  if (feature !== undefined && lacks(kit, feature)) throw new WetlightError([lackOf(feature, path)])
}

function isLacking(kit: Kit, key: string): boolean {
  return FEATURE_BY_NAME.has(key) && lacks(kit, FEATURE_BY_NAME.get(key) as string)
}

/** Notes a fault for each key that needs a missing feature, and returns the rest to be checked further. */
export function withoutLacking(kit: Kit, input: unknown, path: string, faults: Fault[]): unknown {
  const lacking = isData(input) ? Object.keys(input).filter((key) => isLacking(kit, key)) : []
  if (lacking.length === 0) return input
  for (const key of lacking) faults.push(lackOf(FEATURE_BY_NAME.get(key) as string, joinPath(path, key)))
  return Object.fromEntries(Object.entries(input as object).filter(([key]) => !lacking.includes(key)))
}

/** Strikes are shared state, so weather that may bring them would have another hash without their feature. */
export function requireLightningIf(kit: Kit, isUnstable: boolean, path: string): void {
  if (isUnstable) requireFeature(kit, 'lightning', path)
}
