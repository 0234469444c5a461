// The entry `wetlight/render`: draws a world with WebGL2.
export type { HostTexture, ImageOptions, ImageSource } from './gpu/images'
export { createRenderer } from './renderer'
export type { DrawTarget, Renderer, RendererOptions, RendererStats } from './renderer/types'
