// The tiles that only this level has.
import type { Renderer } from 'wetlight/render'
import { setLevelImages } from '../art/platformer-atlas'
import { TILE } from '../art/platformer-cells'
import { INK } from '../art/platformer-palette'
import { Pixels, tone } from '../art/platformer-pixels'
import { level } from './level'

const LAVA = [0x5c1414, 0xa82810, 0xe85814, 0xff9a2a, 0xffd860]
const GLASS = [0xb0b0b0, 0xe0e0e0, 0xffffff]
const TURN = (2 * Math.PI) / (4 * TILE)

/** Four of them repeat. Plates of crust float between bright cracks. */
function drawLava(part: number): Pixels {
  return new Pixels(TILE, TILE).fill((column, y) => {
    const x = column + part * TILE
    const flow = Math.sin(5 * TURN * x + 2 * Math.sin(0.7 * y)) + Math.sin(0.9 * y + 2 * Math.sin(3 * TURN * x))
    return tone(LAVA, Math.round(y < 2 ? 4 - y : 3.6 - 1.5 * Math.abs(flow) - y / 16))
  })
}

/** White, for a kind's colour to multiply, with a diamond of lead. */
function drawPane(): Pixels {
  return new Pixels(TILE, TILE).fill((x, y) => {
    const fromMiddle = Math.abs(x - 7.5) + Math.abs(y - 7.5)
    const isLead = x === 0 || y === 0 || y === TILE - 1 || fromMiddle === 7
    return isLead ? INK : tone(GLASS, fromMiddle < 7 ? 2 : Number(x < 8))
  })
}

export function setImages(renderer: Renderer): void {
  const lava = [1, 2, 3, 4].map((part): [string, Pixels] => [`lava-${part}`, drawLava(part)])
  setLevelImages(renderer, level, [['pane', drawPane()], ...lava])
}
