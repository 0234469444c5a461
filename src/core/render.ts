// The entry `wetlight/core/render`: draws the base, and has the drawing of each other feature as a value to give it.
import { isData } from '../ecs/check'
import { fail, quote } from '../errors'
import { newRenderer } from '../renderer'
import type { Drawing, Renderer, RendererOptions } from '../renderer/types'
import type { DrawManifest } from '../systems/draw/feature'
import type { World } from '../world/types'

export type { HostTexture, ImageOptions, ImageSource } from '../gpu/images'
export type { DrawTarget, Renderer, RendererOptions, RendererStats } from '../renderer/types'
export type { GamePass } from '../systems/draw/game-pass/source'
export * from './drawings'

function checkDrawings(input: unknown = []): DrawManifest[] {
  if (Array.isArray(input) && input.every((item) => isData(item) && 'isInUse' in item)) return [...new Set(input)]
  return fail('bad-value', 'features', `${quote(input)} is not a list of features from wetlight/core/render.`)
}

/** A feature that the world has, and that is not given here, is simulated and not drawn. */
export function createRenderer(world: World, options: RendererOptions & { features?: readonly Drawing[] }): Renderer {
  const { features, ...rest } = options ?? {}
  return newRenderer(checkDrawings(features), world, rest as RendererOptions)
}
