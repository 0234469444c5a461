// The entry `wetlight/render`: draws a world with WebGL2.
import { DRAWINGS } from './drawings'
import { newRenderer } from './renderer'
import type { Renderer, RendererOptions } from './renderer/types'
import type { World } from './world/types'

export type { HostTexture, ImageOptions, ImageSource } from './gpu/images'
export type { DrawTarget, Renderer, RendererOptions, RendererStats } from './renderer/types'
export type { GamePass } from './systems/draw/game-pass/source'

export function createRenderer(world: World, options: RendererOptions): Renderer {
  return newRenderer(DRAWINGS, world, options)
}
