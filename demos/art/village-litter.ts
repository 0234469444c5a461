// What lies flat on the ground: tufts, flowers, pebbles, lily pads and crops.
import { Dice } from './dice'
import { hash } from './platformer-noise'
import type { Pixels } from './platformer-pixels'
import { patches } from './village-noise'
import { DIRT, GRASS, PAVING, PETALS, STRAW } from './village-palette'
import type { Surface, Surfaces } from './village-surfaces'

const TUFTS = [
  ['.l...', '.l.l.', 'dl.ld', '.ddd.'],
  ['l..l', 'd.ld', '.dd.'],
  ['..l...', 'l.l..l', 'dld.ld', '.dddd.'],
  ['d.d', '.d.'],
  ['l.l', '.l.'],
  ['.d..', '.d.d', 'd..d'],
]
const FLOWERS = [
  ['.p.', 'pyp', '.p.', '.d.'],
  ['pp', 'pp', 'd.'],
  ['p', 'd'],
]
const PEBBLES = [['.aa.', 'abbb', '.ccc'], ['ab', 'cc'], ['ee.e'], ['ff'], ['f.', '.e']]
const LILIES = [
  ['..llll..', '.lmmmml.', 'lmmm.mmm', '.mmm..d.', '..ddd...'],
  ['.lll.', 'lmm.m', '.ddd.'],
  ['...w.w..', '.lwpwpl.', 'lmmpypmm', '.mmmmmd.', '..dddd..'],
]
const CABBAGE = ['..mmm..', '.mlhlm.', 'mlhhllm', 'mmlllmd', '.dmmmd.', '..ddd..']
const WHEAT = ['.s...s.', '.s.s.t.', 'st.s.ts', 't.ut.ut', 'u.uu.u.', '.uu.uu.', '..vvv..']

// prettier-ignore
const INKS = {
  d: GRASS[1], m: GRASS[3], l: GRASS[5], h: GRASS[6],
  a: PAVING[6], b: PAVING[3], c: DIRT[1], e: DIRT[2], f: DIRT[5],
  s: STRAW[6], t: STRAW[5], u: STRAW[3], v: STRAW[1],
  w: PETALS[0], y: 0xf0a030, p: PETALS[2],
}

/** Whether a small stamp at this place would lie wholly on one surface. */
function fits(surfaces: Surfaces, x: number, y: number, surface: Surface): boolean {
  return [-2, 8].every((right) => [-2, 9].every((down) => surfaces.at(x + right, y + down) === surface))
}

function strewGrass(art: Pixels, dice: Dice, x: number, y: number): void {
  const meadow = patches(x, y, 34, 21)
  if (meadow > 0.7 && dice.chance(0.6)) {
    // Flowers of a kind grow together.
    const petal = PETALS[Math.floor(PETALS.length * hash(x >> 6, y >> 6, 22))]
    art.stamp(x, y, dice.pick(FLOWERS), { ...INKS, p: petal })
  } else if (dice.chance(0.1 + 0.7 * patches(x, y, 25, 23) ** 2)) {
    art.stamp(x, y, dice.pick(TUFTS), INKS)
  }
}

function sow(art: Pixels, surfaces: Surfaces): void {
  for (let y = 0; y < art.height; y += 8) {
    const isWheat = y % 96 < 48
    for (let x = 0; x < art.width; x += isWheat ? 5 : 10) {
      if (!fits(surfaces, x, y, 'field') || hash(x, y, 24) < 0.07) continue
      art.stamp(x, y - Math.round(2 * hash(x, y, 25)), isWheat ? WHEAT : CABBAGE, INKS)
    }
  }
}

export function strew(art: Pixels, surfaces: Surfaces): void {
  const dice = new Dice('litter')
  for (let top = 0; top < art.height; top += 6) {
    for (let left = 0; left < art.width; left += 7) {
      const [x, y] = [left + Math.round(dice.between(0, 4)), top + Math.round(dice.between(0, 4))]
      if (fits(surfaces, x, y, 'grass')) strewGrass(art, dice, x, y)
      if (fits(surfaces, x, y, 'dirt') && dice.chance(0.35)) art.stamp(x, y, dice.pick(PEBBLES), INKS)
      // Lilies keep to the near shallows, and leave the rest of the water free to mirror.
      const isShallow = fits(surfaces, x, y, 'water') && surfaces.at(x, y + 22) === 'grass'
      if (isShallow && patches(x, y, 30, 26) > 0.45 && dice.chance(0.45)) art.stamp(x, y, dice.pick(LILIES), INKS)
    }
  }
  sow(art, surfaces)
}
