// Made by `npm run schema` from the list in src/world.ts.
import type { LightningCommand } from '../features/lightning'
import type { EffectsCommand } from '../features/effects'
import type { TilesCommand } from '../features/tiles'
import type { SideWaterCommand } from '../features/side-water'

export type FeatureCommand = LightningCommand | EffectsCommand | TilesCommand | SideWaterCommand

export const FEATURE_NAMES = [
  'snow',
  'lightning',
  'fog',
  'windblown',
  'emitters',
  'flames',
  'smokeField',
  'effects',
  'tiles',
  'sideWater',
]

/** Each feature's verbs, and its components and pools of shared state. */
export const SHARED_NAMES = {
  lightning: ['strike'],
  fog: ['fog'],
  windblown: ['airBody', 'foliage'],
  emitters: ['emitter', 'emitterKey'],
  flames: ['flame'],
  smokeField: ['smoke'],
  effects: ['defineEffect', 'playEffect', 'stopEffect', 'effectTally', 'recipe', 'effect'],
  tiles: ['setTiles', 'tiles', 'tileCover', 'tileChunk', 'tileWetness'],
  sideWater: ['pour', 'spring', 'waterRun'],
}

/** Each feature's local state. A world without the feature does without it. */
export const LOCAL_NAMES = { snow: ['print'], lightning: ['thunder'], windblown: ['sway', 'litter'] }
