// The entry `wetlight/three`: for a three.js WebGLRenderer.
export { type ThreeAttachment, type ThreeOptions, attach } from './hosts/three'
export type * from './hosts/types'
