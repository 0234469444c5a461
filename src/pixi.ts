// The entry `wetlight/pixi`: for an application of PixiJS 7.2 or later.
export { type PixiAttachment, type PixiOptions, attach } from './hosts/pixi'
export type * from './hosts/types'
