// Garden walls, fences and the arch. Walls and fences come a cell at a time, and join their neighbours.
import { TILE } from './platformer-cells'
import { hash } from './platformer-noise'
import { INK, WOOD } from './platformer-palette'
import { Pixels, mix } from './platformer-pixels'
import { drawBeam } from './platformer-woodwork'
import { drawIvy, paintMasonry } from './village-facades'
import { patches, patternAt } from './village-noise'
import { CLAY, GRASS, SANDSTONE, STONE } from './village-palette'
import { drawRoof } from './village-roofs'

/** Which of a cell's neighbours are of its own kind. */
export interface Joins {
  left: boolean
  right: boolean
  up: boolean
}

const SLABS = ['5666666666666653', ...Array<string>(5).fill('5555555555555553'), '4444444444444443', '3333333333333333']

function paintCoping(x: number, y: number): number {
  const step = Math.min(6, patternAt(SLABS, x, y, 7, 60))
  const stone = mix(STONE[step], SANDSTONE[step], 0.4)
  const moss = patches(x, y, 10, 61) + 0.3 * hash(x, y, 62)
  return moss > 0.98 ? mix(stone, GRASS[3], 0.55) : stone
}

/** A block whose top left corner is at this pixel of the map, so that its stones run on into the next. */
function drawBlock(left: number, top: number, width: number, height: number): Pixels {
  const art = new Pixels(width, TILE + height).fill((x, y) =>
    y < TILE ? paintCoping(left + x, top + y) : mix(paintMasonry(STONE, left + x, y), SANDSTONE[1], 0.33),
  )
  art.box(0, TILE, width, 3, (_, y) => STONE[[4, 3, 0][y]])
  return art.box(0, art.height - 5, width, 5, (x, y) => (4 - y < 4 * hash(left + x, 0, 63) ? GRASS[1] : undefined))
}

function drawEdges(art: Pixels, { left, right, up }: Joins): Pixels {
  if (!left) art.box(0, 0, 1, art.height, SANDSTONE[0])
  if (!right) art.box(art.width - 1, 0, 1, art.height, SANDSTONE[0])
  return up ? art : art.box(0, 0, art.width, 1, SANDSTONE[0])
}

/** Two tiles high. */
export function drawWall(column: number, row: number, joins: Joins): Pixels {
  const art = drawBlock(column * TILE, row * TILE, TILE, 2 * TILE)
  if (column % 4 === 1 && joins.left) drawIvy(art, 8, art.height, 28)
  return drawEdges(art, joins)
}

/** Four tiles wide and three high, with a way through the middle two. */
export function drawArch(): Pixels {
  const block = drawBlock(0, 0, 4 * TILE, 3 * TILE)
  const spring = block.height - 21
  const art = new Pixels(block.width, block.height).fill((x, y) => {
    const [across, up] = [x + 0.5 - block.width / 2, spring - y]
    const out = Math.hypot(across, Math.max(0, up)) - TILE
    if (out < 0) return undefined
    if (out > 7) return block.get(x, y)
    const stone = up > 0 ? Math.atan2(up, across) * 2.86 : -up / 7
    if (out < 1.6) return SANDSTONE[0]
    return out > 6 || stone % 1 < 0.14 ? SANDSTONE[1] : SANDSTONE[4 + (Math.floor(stone) % 2)]
  })
  const cap = drawRoof({ covering: 'pantiles', ramp: CLAY, hip: 0 }, art.width, TILE + 3)
  art.draw(cap, 0, 0)
  drawIvy(art, art.width - 6, art.height, 34)
  return drawEdges(art, { left: false, right: false, up: false })
}

/** One tile high, with its post on the cell's near edge. */
export function drawFence({ left, right, up }: Joins): Pixels {
  const art = new Pixels(TILE, 2 * TILE)
  if (up) drawBeam(art, 7, 5, 3, 16)
  for (const y of [20, 26]) {
    if (left) drawBeam(art, -1, y, 9, 3)
    if (right) drawBeam(art, 8, y, 8, 3)
  }
  drawBeam(art, 6, 17, 4, 15)
  return art.box(6, 17, 4, 2, WOOD[5]).outline(INK, 0.55)
}
