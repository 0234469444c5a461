import { Target } from '../../../gpu/target'
import billowsShader from '../../../shaders/effect-billows.glsl'
import flipbookShader from '../../../shaders/effect-flipbook.glsl'
import type { Scene } from '../scene'
import { EFFECT_LAYOUT, puffPixelsOf } from './layout'

const { BILLOW_SIDE, BILLOW_TILES, FLIPBOOK_SIDE } = EFFECT_LAYOUT

/** Bakes the life of one boiling puff into `u_flipbook`. Fireballs and smoke of every colour are drawn from it. */
export function bakeFlipbook({ device, style }: Scene): void {
  const billows = new Target(device, ['u_billows'])
  // A slice repeats its first row and column, so that filtering wraps.
  billows.resize((BILLOW_SIDE + 1) * BILLOW_TILES, (BILLOW_SIDE + 1) * BILLOW_TILES)
  device.pass(billowsShader)(billows)
  const flipbook = new Target(device, ['u_flipbook'])
  const pixels = puffPixelsOf(style.tier) * FLIPBOOK_SIDE
  flipbook.resize(pixels, pixels)
  device.pass(flipbookShader)(flipbook)
  billows.resize(1, 1)
}
