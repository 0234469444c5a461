// Made by `npm run schema` from the list in src/world.ts.
import { snow as snowManifest } from '../features/draw/snow'
import { lightning as lightningManifest } from '../features/draw/lightning'
import { fog as fogManifest } from '../features/draw/fog'
import { windblown as windblownManifest } from '../features/draw/windblown'
import { emitters as emittersManifest } from '../features/draw/emitters'
import { flames as flamesManifest } from '../features/draw/flames'
import { smokeField as smokeFieldManifest } from '../features/draw/smoke-field'
import { effects as effectsManifest } from '../features/draw/effects'
import { tiles as tilesManifest } from '../features/draw/tiles'
import { sideWater as sideWaterManifest } from '../features/draw/side-water'
import type { Drawing } from '../renderer/types'

export const snow: Drawing = snowManifest
export const lightning: Drawing = lightningManifest
export const fog: Drawing = fogManifest
export const windblown: Drawing = windblownManifest
export const emitters: Drawing = emittersManifest
export const flames: Drawing = flamesManifest
export const smokeField: Drawing = smokeFieldManifest
export const effects: Drawing = effectsManifest
export const tiles: Drawing = tilesManifest
export const sideWater: Drawing = sideWaterManifest
