// Made by `npm run schema` from the list in src/world.ts.
import { snow } from './features/draw/snow'
import { lightning } from './features/draw/lightning'
import { fog } from './features/draw/fog'
import { windblown } from './features/draw/windblown'
import { emitters } from './features/draw/emitters'
import { flames } from './features/draw/flames'
import { smokeField } from './features/draw/smoke-field'
import { effects } from './features/draw/effects'
import { tiles } from './features/draw/tiles'
import { sideWater } from './features/draw/side-water'
import type { DrawManifest } from './systems/draw/feature'

/** The drawing half of every feature that has one. */
export const DRAWINGS: readonly DrawManifest[] = [
  snow,
  lightning,
  fog,
  windblown,
  emitters,
  flames,
  smokeField,
  effects,
  tiles,
  sideWater,
]
