// What stands in the gardens and lies on the pond. Each stands on the middle of its bottom edge.
import { Dice } from './dice'
import { INK, WOOD } from './platformer-palette'
import { Pixels, type Ramp, tone } from './platformer-pixels'
import { drawBeam } from './platformer-woodwork'
import { BLUE, GRASS, LIME, OCHRE, RED, STRAW } from './village-palette'

const SUNFLOWER = ['..yYy..', '.YYYYy.', 'yYbbByy', 'YYbBBYy', 'yyBBByo', '.yyyyo.', '..oyo..']
const BROAD_LEAVES = ['.ll......', 'lmmm..ll.', 'mm...mmml', '.......mm']
const LEAF_PAIR = ['ll...', '.mm.l', '...mm']

export function drawSunflowers(): Pixels {
  const art = new Pixels(26, 28)
  const inks = { Y: 0xffe060, y: 0xf8b830, o: 0xd8882a, b: WOOD[2], B: WOOD[1], l: GRASS[5], m: GRASS[3] }
  for (const [i, top] of [5, 1, 8].entries()) {
    const x = 5 + 8 * i
    art.box(x, top + 6, 1, art.height, GRASS[5])
    for (let y = top + 9; y < art.height - 3; y += 7) art.stamp(x - 4, y, BROAD_LEAVES, inks)
    art.stamp(x - 3, top, SUNFLOWER, inks)
  }
  return art.outline(GRASS[0], 0.8)
}

/** Spikes of flowers over a mound of leaves. */
export function drawLupins(seed: string, petals: Ramp): Pixels {
  const art = new Pixels(22, 20)
  const dice = new Dice(seed)
  art.oval(10.5, 16, 8, 3.6, GRASS[1])
  for (let x = 3; x < 19; x += 4) {
    const top = Math.round(dice.between(1, 8))
    art.box(x + 1, top + 7, 1, 8, GRASS[2])
    art.stamp(x, top, ['.a.', '.a.', 'aab', 'bab', 'abc', 'bbc', '.c.'], { a: petals[2], b: petals[1], c: petals[0] })
    art.stamp(x - 1, Math.round(dice.between(13, 16)), LEAF_PAIR, { l: GRASS[5], m: GRASS[3] })
  }
  return art.outline(GRASS[0], 0.8)
}

export function drawWashing(): Pixels {
  const art = new Pixels(60, 30)
  const sagAt = (x: number): number => 3 + Math.round(3 * Math.sin((Math.PI * x) / art.width))
  for (let x = 3; x < 57; x++) art.set(x, sagAt(x), STRAW[5])
  const hang = (left: number, width: number, length: number, cloth: Ramp): void => {
    for (let x = left; x < left + width; x++) {
      art.box(x, sagAt(x), 1, length + ((x >> 2) % 2), (_, y) => cloth[x % 5 === 0 && y > 3 ? 2 : 3])
    }
  }
  hang(8, 18, 16, LIME.slice(2))
  hang(29, 9, 11, BLUE)
  hang(41, 11, 13, OCHRE.slice(1))
  for (const x of [1, 56]) drawBeam(art, x, 1, 3, 29)
  return art.outline(INK, 0.55)
}

export function drawScarecrow(): Pixels {
  const art = new Pixels(26, 32)
  drawBeam(art, 12, 20, 3, 12)
  art.box(1, 14, 24, 2, STRAW[5]).box(4, 13, 18, 4, RED[2])
  art.box(9, 13, 9, 11, (x, y) => RED[1 + Number(x % 3 > 0) + Number(y % 3 === 0)])
  art.box(9, 24, 9, 2, (x, y) => (y > x % 2 ? undefined : STRAW[5]))
  art.oval(13, 9, 4.4, 4.4, OCHRE[4]).stamp(11, 9, ['e...e'], { e: INK })
  return art.box(10, 1, 7, 4, WOOD[2]).box(6, 5, 15, 2, WOOD[3]).outline(INK)
}

/** A rowing boat, with its bow to the right. */
export function drawBoat(): Pixels {
  const art = new Pixels(42, 22)
  for (let x = 1; x < 41; x++) {
    const half = Math.round(7.4 * (x < 16 ? 1 - ((16 - x) / 24) ** 2 : 1 - ((x - 16) / 24.5) ** 2))
    const isSeat = x < 6 || (x > 17 && x < 22) || x > 34
    art.box(x, 8 + half, 1, 6, (_, y) => [WOOD[3], LIME[4], BLUE[3], BLUE[2], BLUE[2], BLUE[1]][y])
    art.box(x, 8 - half, 1, 2 * half + 1, (_, y) => {
      if (y === 0 || y === 2 * half || x === 1) return WOOD[5]
      if (isSeat) return WOOD[y === 1 ? 2 : 4]
      return tone(WOOD, y < 4 ? 1 : 2 + Number((y - half) % 3 !== 0))
    })
  }
  return art.line(8, 10, 30, 6, WOOD[5]).line(26, 7, 31, 6, WOOD[5], 2).outline(INK)
}
