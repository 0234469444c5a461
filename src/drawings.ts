// The drawing half of every feature in world.ts.
import { effects } from './features/draw/effects'
import { emitters } from './features/draw/emitters'
import { flames } from './features/draw/flames'
import { fog } from './features/draw/fog'
import { lightning } from './features/draw/lightning'
import { sideWater } from './features/draw/side-water'
import { smokeField } from './features/draw/smoke-field'
import { snow } from './features/draw/snow'
import { tiles } from './features/draw/tiles'
import { windblown } from './features/draw/windblown'
import type { DrawManifest } from './systems/draw/feature'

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
