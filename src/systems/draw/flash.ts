import type { Device } from '../../gpu/device'
import type { Rgb } from '../../physics/color'
import { Bearing } from '../../state/air'

export const FLASH_COLOR: Rgb = [0.86, 0.98, 1.55]

/** A flash of the whole sky in one draw. It stays dark unless a feature lights it. */
export class Flash {
  /** In the shaders' units, on level ground. */
  light = 0
  /** The part of that which comes from a bolt, and the way to it. */
  boltLight = 0
  readonly toBolt = new Bearing()
  /** The way to the brightest, and its light. */
  readonly uniform: Float32Array

  constructor(device: Device) {
    this.uniform = device.vector('u_flash', 4)
  }
}
