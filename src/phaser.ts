// The entry `wetlight/phaser`: for a scene of Phaser 3.60 or later.
export { type PhaserAttachment, type PhaserOptions, attach } from './hosts/phaser'
export { webgl2 } from './hosts/phaser/webgl2'
export type * from './hosts/types'
