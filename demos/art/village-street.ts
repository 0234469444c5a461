// What stands about the village. Each stands on the middle of its bottom edge.
import { hash } from './platformer-noise'
import { INK, IRON, LAMPLIGHT, WOOD } from './platformer-palette'
import { Pixels, type Ramp, tone } from './platformer-pixels'
import { drawBeam } from './platformer-woodwork'
import { paintMasonry } from './village-facades'
import { patternAt } from './village-noise'
import { CLAY, GRASS, LIME, RED, STONE, STRAW, WATER } from './village-palette'

const LANTERN = [
  '....j....',
  '...jii...',
  '..jjiii..',
  '.jjjiiii.',
  'jjiiiiiii',
  '.ibcdcbi.',
  '.icdddci.',
  '.icdddci.',
  '.ibcdcbi.',
  '..iabai..',
  '..jiiii..',
  '...jii...',
]

/** How many pixels above its foot a lamp post's flame is. */
export const FLAME_HEIGHT = 38

export function drawStreetLamp(): Pixels {
  const art = new Pixels(12, FLAME_HEIGHT + 8)
  const [a, b, c, d] = LAMPLIGHT
  const iron = (x: number): number => IRON[Math.max(0, 2 - x)]
  art.box(5, 12, 3, 32, iron).box(3, 16, 7, 1, IRON[1]).box(4, 35, 5, 8, iron)
  art.box(3, 42, 7, 4, (x, y) => STONE[y === 0 ? 5 : 3 - Number(x > 4)])
  return art.stamp(2, 1, LANTERN, { a, b, c, d, i: IRON[0], j: IRON[2] })
}

export function drawBarrel(): Pixels {
  const art = new Pixels(16, 20)
  for (let x = 1; x < 15; x++) {
    const across = (x - 7.5) / 7
    const sag = Math.round(3 * Math.sqrt(1 - across * across))
    art.box(x, 4 + sag, 1, 12, (_, y) =>
      y === 2 || y === 8 ? tone(IRON, 1.8 - across) : tone(WOOD, 3 - 1.2 * across - Number(x % 3 === 0)),
    )
  }
  art.oval(7.5, 4.5, 7, 4, WOOD[4]).oval(7.5, 4.5, 5.2, 2.6, (u, v) => WOOD[v < -0.4 || Math.abs(u) < 0.1 ? 2 : 3])
  return art.outline(INK)
}

const SHINGLES = ['33332', '44432', '45542', '21111']

export function drawWell(): Pixels {
  const art = new Pixels(36, 50)
  for (let x = 4; x < 32; x++) {
    const sag = Math.round(8 * Math.sqrt(1 - ((x - 17.5) / 14) ** 2))
    art.box(x, 31 + sag, 1, 11, (_, y) => paintMasonry(STONE.slice(Number(x < 24)), x, y + 1))
  }
  art.oval(17.5, 32, 14.2, 8.5, (u, v) => STONE[(Math.atan2(v, u) + 4) % 0.63 < 0.1 ? 3 : 5 + Number(v > 0.7)])
  art.oval(17.5, 32, 10, 5, (_, v) => (v < 0 ? STONE[1] : WATER[0]))
  for (const x of [4, 29]) drawBeam(art, x, 12, 3, 22, 2.6)
  drawBeam(art, 6, 20, 24, 3)
  art.box(15, 19, 6, 5, (x) => STRAW[x % 2 ? 3 : 6]).box(18, 24, 1, 4, STRAW[5])
  art.stamp(16, 27, ['iiiii', 'abbbc', 'abbbc', '.iii.'], { i: IRON[2], a: WOOD[4], b: WOOD[3], c: WOOD[2] })
  art.box(1, 3, 34, 13, (x, y) => tone(CLAY, patternAt(SHINGLES, x, y, 2, 80)))
  return art.box(1, 1, 34, 3, (_, y) => CLAY[[6, 5, 2][y]]).outline(INK)
}

function drawProduce(art: Pixels, left: number, top: number, [dark, middle, light]: Ramp): void {
  art.box(left, top, 12, 8, WOOD[0])
  for (let i = 0; i < 12; i++) {
    const [x, y] = [left + 3 * (i % 4), top - 1 + 2 * Math.floor(i / 4) + Math.round(hash(i, left))]
    art.stamp(x, y, ['lm.', 'mmd', '.d.'], { l: light, m: middle, d: dark })
  }
  drawBeam(art, left, top + 6, 12, 3, 4)
}

/** A market stall under a striped awning. */
export function drawStall(): Pixels {
  const art = new Pixels(52, 52).box(4, 32, 44, 10, WOOD[2])
  for (const y of [42, 45, 48]) drawBeam(art, 4, y, 44, 3, 2.6)
  for (const x of [3, 46]) drawBeam(art, x, 14, 3, 38)
  const produce = [RED.slice(1), [GRASS[1], GRASS[4], GRASS[6]], [0xb85a28, 0xf09a32, 0xffd070]]
  produce.forEach((ramp, i) => drawProduce(art, 7 + 13 * i, 33, ramp))
  art.box(2, 1, 48, 24, (x, y) => {
    const cloth = Math.floor(x / 6) % 2 ? LIME.slice(2) : RED
    if (y > 21 && (x % 6 === 0 || x % 6 === 5)) return undefined
    return cloth[y > 18 ? 1 : 2 + Number(y > 5)]
  })
  return art.outline(INK)
}

export function drawBench(): Pixels {
  const art = new Pixels(30, 18)
  for (const x of [3, 24]) drawBeam(art, x, 1, 3, 17, 2)
  for (const y of [2, 5]) drawBeam(art, 1, y, 28, 3)
  for (const y of [9, 12]) drawBeam(art, 1, y, 28, 3, 4)
  return art.outline(INK, 0.6)
}

export function drawFlowerPot(petal: number): Pixels {
  const art = new Pixels(14, 16).box(4, 10, 6, 6, (x) => tone(CLAY, 5 - x / 2)).box(3, 9, 8, 2, CLAY[5])
  art.oval(6.5, 5, 5.5, 4.4, (u, v) => tone(GRASS, 2.6 - u - 1.5 * v))
  for (const x of [2, 5, 9]) art.stamp(x, 2 + (x % 4) * 1.5, ['wp', 'pp'], { w: LIME[5], p: petal })
  return art.outline(INK, 0.65)
}

export function drawHaystack(): Pixels {
  const art = new Pixels(32, 30).oval(15.5, 20, 14.5, 19, (u, v) => {
    const straw = hash(Math.round(u * 14), Math.round(v * 5 + u * 9), 81)
    return v > 0.5 - 0.25 * u * u ? undefined : tone(STRAW, 3 - u - 1.6 * v + 1.4 * straw)
  })
  return art.outline(STRAW[0])
}

/** Sawn ends, stacked. */
export function drawWoodpile(): Pixels {
  const art = new Pixels(26, 17)
  for (let row = 0; row < 3; row++) {
    for (let x = 4 + 3 * row; x < 24 - 3 * row; x += 6) {
      art.oval(x, 13 - 4.5 * row, 3.4, 3.2, WOOD[1])
      art.oval(x, 13 - 4.5 * row, 2.4, 2.2, (u, v) => WOOD[Math.hypot(u, v) < 0.3 ? 3 : 5 - Number(u + v > 0.3)])
    }
  }
  return art.outline(INK, 0.6)
}

/** One side of a bridge. */
export function drawRailing(width: number): Pixels {
  const art = new Pixels(width + 2, 18)
  // The rail is bowed, as a bridge's is.
  for (let x = 1; x <= width; x++) {
    art.box(x, 7 - Math.round(4 * Math.sin((Math.PI * x) / width)), 1, 3, (_, y) => RED[3 - y])
  }
  for (const [i, top] of [4, 1, 1, 4].entries()) {
    art.box(1 + Math.round((i * (width - 3)) / 3), top, 3, art.height - top, (x, y) => RED[y === 0 ? 3 : 3 - x])
  }
  return art.outline(INK, 0.6)
}

export function drawMooring(): Pixels {
  const art = new Pixels(6, 11)
  drawBeam(art, 1, 1, 4, 10, 2)
  return art.box(1, 1, 4, 2, WOOD[5]).box(1, 5, 4, 2, STRAW[5]).outline(INK, 0.6)
}
