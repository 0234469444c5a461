// The entry `wetlight/core`: the base of the simulation, and each other feature as a value to give it.
import { effects as effectsManifest } from './features/effects'
import { emitters as emittersManifest } from './features/emitters'
import { flames as flamesManifest } from './features/flames'
import { fog as fogManifest } from './features/fog'
import { lightning as lightningManifest } from './features/lightning'
import { sideWater as sideWaterManifest } from './features/side-water'
import { smokeField as smokeFieldManifest } from './features/smoke-field'
import { snow as snowManifest } from './features/snow'
import { tiles as tilesManifest } from './features/tiles'
import { windblown as windblownManifest } from './features/windblown'
import type { Feature } from './world/feature-types'

export * from './common'
export * from './core/world'

export const snow: Feature<never> = snowManifest
export const lightning: Feature<never> = lightningManifest
export const fog: Feature<never> = fogManifest
export const windblown: Feature<never> = windblownManifest
export const emitters: Feature<never> = emittersManifest
export const flames: Feature<never> = flamesManifest
export const smokeField: Feature<never> = smokeFieldManifest
export const effects: Feature<never> = effectsManifest
export const tiles: Feature<never> = tilesManifest
export const sideWater: Feature<never> = sideWaterManifest
