// The entry `wetlight/pixi`: for a PixiJS 8 application.
export { type PixiAttachment, type PixiOptions, attach } from './hosts/pixi'
export type * from './hosts/types'
