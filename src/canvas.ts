// The entry `wetlight/canvas`: for a Canvas 2D game, and the overlay for any page.
export { attach } from './hosts/canvas'
export type { CanvasAttachment, CanvasCamera, CanvasSource } from './hosts/flat'
export { type OverlayAttachment, overlay } from './hosts/overlay'
export type * from './hosts/types'
