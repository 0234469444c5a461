// Made by `npm run schema` from the list in src/world.ts.
import { snow as snowManifest } from '../features/snow'
import { lightning as lightningManifest } from '../features/lightning'
import { fog as fogManifest } from '../features/fog'
import { windblown as windblownManifest } from '../features/windblown'
import { emitters as emittersManifest } from '../features/emitters'
import { flames as flamesManifest } from '../features/flames'
import { smokeField as smokeFieldManifest } from '../features/smoke-field'
import { effects as effectsManifest } from '../features/effects'
import { tiles as tilesManifest } from '../features/tiles'
import { sideWater as sideWaterManifest } from '../features/side-water'
import type { Feature } from '../world/feature-types'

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
