// The cottage with its roof and front taken off, and its furniture. The floor is part of the ground.
import { TILE } from './platformer-cells'
import { hash } from './platformer-noise'
import { INK, IRON, LAMPLIGHT, WOOD } from './platformer-palette'
import { Pixels, mix, tone } from './platformer-pixels'
import { drawBeam } from './platformer-woodwork'
import { paintMasonry, paintPlaster } from './village-facades'
import { type House, drawFront, isWindow } from './village-houses'
import { BLUE, CLAY, GLASS, GRASS, GREEN, LIME, OCHRE, RED, STONE, STRAW } from './village-palette'

const PLATE = ['.www.', 'wbbbw', 'wbwbw', 'wbbbw', '.www.']
const JUG = ['.cc..', '.cd.d', 'ccddd', 'ccdd.', '.dd..']
const HERBS = ['..s..', '..s..', '.ghg.', 'ghggg', 'g.g.g', '..g..']
const INKS = { w: LIME[5], b: BLUE[2], c: CLAY[5], d: CLAY[3], s: STRAW[2], g: GRASS[1], h: GRASS[4] }

function drawBackWall(width: number, height: number): Pixels {
  const art = new Pixels(width, height).fill((x, y) => paintPlaster(OCHRE, x, y))
  for (let x = 0; x < width; x += 6) drawBeam(art, x, height - 14, 6, 14, 2)
  for (const x of [0, width - 3]) drawBeam(art, x, 0, 3, height, 2)
  for (const y of [0, height - 16]) drawBeam(art, 0, y, width, 3, 2.6)
  drawBeam(art, 4, 20, 26, 3)
  art.stamp(6, 15, PLATE, INKS).stamp(13, 15, PLATE, INKS).stamp(22, 15, JUG, INKS)
  for (const x of [29, 20, 11]) art.stamp(width - x, 3, HERBS, INKS)
  art.box(width - 23, 14, 14, 11, WOOD[1])
  return art.box(width - 22, 15, 12, 9, (x, y) => (y > 5 + Math.sin(x / 2) ? GRASS[3] : BLUE[3]))
}

function drawRug(art: Pixels, x: number, y: number): void {
  const rings = [OCHRE[4], RED[2], RED[1], RED[2], OCHRE[3], BLUE[1], RED[1]]
  art.oval(x, y, 22, 12, (u, v) => rings[Math.floor(Math.hypot(u, v) * rings.length)])
}

/** The front wall, sawn off near the ground so that the room shows. */
function drawStump(art: Pixels, { front }: House, outside: Pixels): void {
  const top = art.height - TILE
  for (let bay = 1; bay < front.length - 1; bay++) {
    const left = bay * TILE
    if (front[bay] === 'O') continue
    art.box(left, top, TILE, TILE, (x, y) =>
      y < 9 ? paintCut(left + x, y) : outside.get(left + x, y - TILE + outside.height),
    )
    art.box(left, top, TILE, 1, WOOD[3]).box(left, top + 8, TILE, 1, WOOD[3])
    if (isWindow(front[bay])) art.box(left + 2, top + 3, 12, 3, (_, y) => GLASS[3 - y])
  }
}

/** The top of a wall is dull, so that the eye goes to the room. */
function paintCut(x: number, y: number): number {
  return mix(paintMasonry(STONE, x, y), WOOD[0], 0.7)
}

/** It fills the same rectangle as the house: the tops of its walls, and the fronts of those that can be seen. */
export function drawRoom(house: House): Pixels {
  // Without shutters or ivy, which the cut would halve.
  const outside = drawFront({ ...house, front: '.'.repeat(house.front.length) })
  const depth = house.depth * TILE
  const art = new Pixels(outside.width, depth + outside.height)
  const inner = art.width - 2 * TILE
  art.box(0, 0, art.width, TILE, paintCut).box(TILE, TILE - 1, inner, 1, WOOD[3])
  for (const left of [0, art.width - TILE]) {
    art.box(left, 0, TILE, depth, paintCut).box(left, depth - 1, TILE, 1, WOOD[3])
    art.box(left, depth, TILE, outside.height, (x, y) => outside.get(left + x, y))
  }
  for (const x of [TILE - 1, art.width - TILE]) art.box(x, TILE, 1, depth - TILE, WOOD[3])
  art.draw(drawBackWall(inner, outside.height), TILE, TILE)
  drawRug(art, art.width / 2 - 2, TILE + outside.height + 30)
  drawStump(art, house, outside)
  return art
}

export const FIRE_FRAMES = 4

function drawFire(art: Pixels, frame: number): void {
  for (let x = 0; x < 12; x++) {
    const height = Math.round(10 - 1.3 * Math.abs(x - 5.5) + 4 * hash(x >> 1, frame, 90) - 1)
    const core = 3.6 - 0.4 * Math.abs(x - 5.5)
    art.box(11 + x, 46 - height, 1, height, (_, y) => tone(LAMPLIGHT, (core * y) / height))
  }
  art.line(11, 47, 21, 45, WOOD[1], 2).line(14, 46, 23, 47, WOOD[2], 2)
}

export function drawHearth(frame = 0): Pixels {
  const art = new Pixels(34, 54).box(6, 0, 22, 24, (x, y) => paintMasonry(STONE, x, y))
  art.box(2, 24, 30, 24, (x, y) => paintMasonry(STONE, x + 3, y))
  art.oval(16.5, 38, 9.5, 8, INK).box(8, 38, 18, 10, INK)
  art.box(1, 48, 32, 5, (x, y) => STONE[y === 4 || x % 8 === 7 ? 2 : 4])
  drawBeam(art, 1, 22, 32, 4)
  art.stamp(7, 17, JUG, INKS).stamp(21, 17, PLATE, INKS)
  drawFire(art, frame)
  return art.outline(INK, 0.6)
}

export function drawBed(): Pixels {
  const art = new Pixels(22, 40)
  drawBeam(art, 1, 2, 20, 8)
  art.box(2, 9, 18, 10, LIME[3]).box(5, 9, 12, 5, (_, y) => LIME[y === 4 ? 2 : 5])
  art.box(2, 16, 18, 19, (x, y) => (y < 3 ? LIME[5 - y] : BLUE[1 + ((x >> 1) % 3 ? 1 : 0) + (y % 6 < 4 ? 1 : 0)]))
  drawBeam(art, 1, 33, 20, 5)
  for (const x of [1, 18]) for (const y of [0, 30]) drawBeam(art, x, y + 1, 3, 9, 2.6)
  return art.outline(INK)
}

export function drawTable(): Pixels {
  const art = new Pixels(28, 25)
  for (const x of [2, 23]) drawBeam(art, x, 15, 3, 10, 2)
  for (const y of [2, 6, 10]) drawBeam(art, 1, y, 26, 4, 4)
  art.box(1, 14, 26, 3, WOOD[2]).box(9, 2, 10, 16, (x) => GREEN[x === 1 || x === 8 ? 3 : 2])
  art.stamp(3, 6, PLATE, INKS).stamp(20, 4, JUG, INKS)
  art.oval(13.5, 8, 4, 2.6, (u, v) => tone(STRAW, 4.4 - u - 2 * v))
  return art.outline(INK)
}

export function drawStool(): Pixels {
  const art = new Pixels(12, 11).box(2, 5, 2, 6, WOOD[2]).box(8, 5, 2, 6, WOOD[1])
  return art.oval(5.5, 4, 5, 3.2, (_, v) => WOOD[v > 0.5 ? 2 : 4]).outline(INK)
}

export function drawChest(): Pixels {
  const art = new Pixels(20, 16)
  drawBeam(art, 1, 1, 18, 8)
  drawBeam(art, 1, 9, 18, 7, 2)
  for (const x of [3, 15]) art.box(x, 1, 2, 15, (across) => IRON[2 - across])
  return art.box(9, 7, 2, 4, STRAW[5]).outline(INK)
}
