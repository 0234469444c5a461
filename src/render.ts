// The entry `wetlight/render`: draws a world with WebGL2.
export type { ImageOptions } from './gpu/images'
export { type Renderer, type RendererOptions, type RendererStats, createRenderer } from './renderer'
