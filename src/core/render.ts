// The entry `wetlight/core/render`: draws the base, and has the drawing of each other feature as a value to give it.
import { isData } from '../ecs/check'
import { fail, quote } from '../errors'
import { effects as effectsDrawing } from '../features/draw/effects'
import { emitters as emittersDrawing } from '../features/draw/emitters'
import { flames as flamesDrawing } from '../features/draw/flames'
import { fog as fogDrawing } from '../features/draw/fog'
import { lightning as lightningDrawing } from '../features/draw/lightning'
import { sideWater as sideWaterDrawing } from '../features/draw/side-water'
import { smokeField as smokeFieldDrawing } from '../features/draw/smoke-field'
import { snow as snowDrawing } from '../features/draw/snow'
import { tiles as tilesDrawing } from '../features/draw/tiles'
import { windblown as windblownDrawing } from '../features/draw/windblown'
import { newRenderer } from '../renderer'
import type { Renderer, RendererOptions } from '../renderer/types'
import type { DrawManifest } from '../systems/draw/feature'
import type { World } from '../world/types'

export type { HostTexture, ImageOptions, ImageSource } from '../gpu/images'
export type { DrawTarget, Renderer, RendererOptions, RendererStats } from '../renderer/types'
export type { GamePass } from '../systems/draw/game-pass/source'

/** What draws one of wetlight's features. */
interface Drawing {
  readonly name: string
}

export const snow: Drawing = snowDrawing
export const lightning: Drawing = lightningDrawing
export const fog: Drawing = fogDrawing
export const windblown: Drawing = windblownDrawing
export const emitters: Drawing = emittersDrawing
export const flames: Drawing = flamesDrawing
export const smokeField: Drawing = smokeFieldDrawing
export const effects: Drawing = effectsDrawing
export const tiles: Drawing = tilesDrawing
export const sideWater: Drawing = sideWaterDrawing

function checkDrawings(input: unknown = []): DrawManifest[] {
  if (Array.isArray(input) && input.every((item) => isData(item) && 'isInUse' in item)) return [...new Set(input)]
  return fail('bad-value', 'features', `${quote(input)} is not a list of features from wetlight/core/render.`)
}

/** A feature that the world has, and that is not given here, is simulated and not drawn. */
export function createRenderer(world: World, options: RendererOptions & { features?: readonly Drawing[] }): Renderer {
  const { features, ...rest } = options ?? {}
  return newRenderer(checkDrawings(features), world, rest as RendererOptions)
}
