// Small things of nature: on floors, under ledges and in caves.
import { Dice } from './dice'
import { BARK, CRYSTAL, INK, type Season } from './platformer-palette'
import { Pixels, tone } from './platformer-pixels'

const PETALS = [0xfff6e0, 0xffd24a, 0xf27d9b, 0xa99cf5]

export function drawTuft({ grass }: Season, seed: string, flowers: number): Pixels {
  const art = new Pixels(16, 14)
  const dice = new Dice(seed)
  for (let i = 0; i < flowers; i++) {
    const [x, y] = [3 + 4 * i + Math.round(dice.next()), Math.round(dice.between(2, 7))]
    art.line(x, y, x + dice.between(-1, 1), 13, grass[1])
    art.stamp(x - 1, y - 1, ['.a.', 'aba', '.a.'], { a: dice.pick(PETALS), b: 0xe8902c })
  }
  for (let i = 0; i < 8; i++) {
    const x = Math.round(dice.between(3, 12))
    const [height, lean] = [dice.between(3, 9) - Math.abs(x - 8) * 0.5, (x - 8) * 0.4 + dice.between(-1, 1)]
    for (let up = 0; up < height; up++)
      art.set(x + lean * (up / height) ** 2, 13 - up, tone(grass, 1.3 + i / 6 + up / 4))
  }
  return art
}

/** Hangs from its top edge. In winter only roots are left. */
export function drawVines({ leaves, isWinter }: Season, seed: string): Pixels {
  const art = new Pixels(16, 32)
  const dice = new Dice(seed)
  for (const left of [3, 8, 12]) {
    const [length, phase] = [dice.between(4, isWinter ? 12 : 29), dice.between(0, 6)]
    for (let y = 0; y < length; y++) {
      const x = Math.round(left + Math.sin(y / 4 + phase))
      art.set(x, y, isWinter ? BARK[1] : leaves[1])
      if (isWinter || y % 3 > 0) continue
      art.stamp(x + (y % 2 ? 0 : -2), y, ['aab', '.b.'], { a: leaves[dice.chance(0.5) ? 3 : 4], b: leaves[2] })
    }
  }
  return art
}

export function drawCrystals(seed: string, height: number): Pixels {
  const art = new Pixels(28, height + 2)
  const dice = new Dice(seed)
  for (const [lean, share] of [
    [0.08, 1],
    [-0.4, 0.68],
    [0.5, 0.6],
    [-0.1, 0.34],
  ]) {
    const [length, half] = [height * share * dice.between(0.9, 1), share > 0.9 ? 3 : 2]
    const shard = new Pixels(art.width, art.height)
    for (let up = 0; up < length; up++) {
      const reach = Math.floor(Math.min(half, (length - up) * 0.7))
      const facet = (x: number): number =>
        tone(CRYSTAL, (x === reach ? 3 : x < reach ? 2.2 : 0.6) + (1.1 * up) / length)
      shard.box(14 + lean * (up + 9) - reach, art.height - 1 - up, 2 * reach + 1, 1, facet)
    }
    art.draw(shard.outline(CRYSTAL[0], 0.9), 0, 0)
  }
  return art
}

const MUSHROOMS = [
  '................',
  '....bbba........',
  '..bbwbaaaa......',
  '.bbbbaaawac.....',
  '.awaaaaaacc.....',
  '.ccccccccc..ba..',
  '....sss....bwac.',
  '....wws....cccc.',
  '....wws.....ws..',
  '...wwws.....ws..',
]

export function drawMushrooms(dark: number, middle: number, light: number): Pixels {
  return new Pixels(16, 10)
    .stamp(0, 0, MUSHROOMS, { a: middle, b: light, c: dark, w: 0xf7ead0, s: 0xbfa08c })
    .outline(INK)
}

/** Earth that clings under a ledge, and hangs from its top edge. */
export function drawClods({ soil }: Season, width: number): Pixels {
  const rows = width / 8
  const art = new Pixels(width, 4 * rows + 4)
  const dice = new Dice(`clods ${width}`)
  for (let row = rows - 1; row >= 0; row--) {
    const reach = (width / 2 - 5) * Math.sqrt(1 - (row + 0.9) / rows) * dice.between(0.8, 1)
    for (let x = width / 2 - reach; x <= width / 2 + reach; x += dice.between(4, 7)) {
      const light = (u: number, v: number): number =>
        tone(soil, u * u + v * v > 0.6 && v > 0 ? 1 : 2.9 - u * 0.8 - v * 0.5)
      art.oval(x, row * 4 + dice.between(-1, 1), dice.between(3.5, 5), dice.between(3, 5), light)
    }
  }
  return art.outline(soil[0])
}

/** Three stalactites, which hang from its top edge. */
export function drawDripstones({ stone }: Season, seed: string): Pixels {
  const art = new Pixels(28, 30)
  const dice = new Dice(seed)
  for (const [middle, longest] of [
    [7, 17],
    [21, 13],
    [14, 28],
  ]) {
    const length = longest * dice.between(0.65, 1)
    const cone = new Pixels(art.width, art.height)
    for (let y = 0; y < length; y++) {
      const width = Math.ceil((3 + length / 4) * (1 - (y - (y % 3)) / length) ** 1.3)
      cone.box(middle - width / 2, y, width, 1, (x) => tone(stone, 4.3 - (2.6 * x) / width - Number(y < 2)))
    }
    art.draw(cone.outline(stone[0], 0.9), 0, 0)
  }
  return art
}

const BOULDER = [
  '.......aaaaab.............',
  '.....aaabbbbbbc...........',
  '....aabbbbbbbccd..........',
  '...aabbbbcbbcccdd.........',
  '...abbbbbbbccccdd.........',
  '..abccbbbccccddddd........',
  '..bcccccccccedddde.aab....',
  '..bccdcccccdeddde.abbbc...',
  '.bcccccccccdddeeeabbbccd..',
  '.bccccdcccddddeebccccddd..',
  '.cccdddddddddeeebcccdddde.',
  '.ddddddeeeeeeeeecddddeeee.',
]

export function drawBoulder({ stone: [, , e, d, c, b, a] }: Season): Pixels {
  return new Pixels(26, 13).stamp(0, 1, BOULDER, { a, b, c, d, e }).outline(INK, 0.6)
}
