// The entry `wetlight/phaser`: for a Phaser 4 scene.
export { type PhaserAttachment, type PhaserOptions, attach, webgl2 } from './hosts/phaser'
export type * from './hosts/types'
