import { prepareAll } from '../../../gpu/pass'
import { Target } from '../../../gpu/target'
import billowsShader from '../../../shaders/effect-billows.glsl'
import flipbookShader from '../../../shaders/effect-flipbook.glsl'
import type { Scene } from '../scene'
import { EFFECT_LAYOUT, puffPixelsOf } from './layout'

const { BILLOW_SIDE, BILLOW_TILES, FLIPBOOK_SIDE } = EFFECT_LAYOUT

/**
 * Returns what bakes the life of one boiling puff into `u_flipbook`, once, as soon as its programs are ready.
 * Fireballs and smoke of every colour are drawn from it.
 */
export function createFlipbook({ device, style }: Scene): () => void {
  const billows = new Target(device, ['u_billows'])
  const flipbook = new Target(device, ['u_flipbook'])
  const passes = { billows: device.pass(billowsShader), flipbook: device.pass(flipbookShader) }
  const pixels = puffPixelsOf(style.tier) * FLIPBOOK_SIDE
  return () => {
    if (flipbook.width === pixels || !prepareAll(passes)) return
    // A slice repeats its first row and column, so that filtering wraps.
    billows.resize((BILLOW_SIDE + 1) * BILLOW_TILES, (BILLOW_SIDE + 1) * BILLOW_TILES)
    passes.billows(billows)
    flipbook.resize(pixels, pixels)
    passes.flipbook(flipbook)
    billows.resize(1, 1)
  }
}
