// Doors and windows. Each is drawn about the middle of its bay, on a front three tiles high.
import { hash } from './platformer-noise'
import { INK, IRON, WOOD } from './platformer-palette'
import { Pixels, type Ramp, tone } from './platformer-pixels'
import { drawBeam } from './platformer-woodwork'
import { GLASS, GRASS, LIME, PETALS, RED, STONE } from './village-palette'

/** How many pixels above the ground the middle of a window is. */
export const WINDOW_HEIGHT = 24

const HALL = [0x8a4a24, 0xc47430, 0xeaa048, 0xe6aa58, 0xffd684]

const PANES = [
  'aaaaffaaaa',
  'abbcffabbb',
  'bbdcffbbbc',
  'bdcbffbbcb',
  'dcbbffbcbb',
  'ffffffffff',
  'aaaaffaaaa',
  'bbbcffbbbb',
  'bbcbffbbbb',
  'bcbbffbbba',
  'cbbbffbbaa',
  'bbbbffbaaa',
]

function drawFlowerBox(art: Pixels, middle: number, top: number): void {
  drawBeam(art, middle - 7, top + 1, 14, 4)
  const petal = [RED[3], PETALS[2], PETALS[1]][(middle >> 4) % 3]
  for (let x = -8; x < 7; x += 2) {
    const y = top - 2 + Math.round(2 * hash(x, middle, 50))
    art.stamp(middle + x, y, ['ab', 'bc', 'c.'], { a: GRASS[5], b: GRASS[3], c: GRASS[0] })
    if (x % 4 === 0) art.stamp(middle + x + 1, y - 1, ['wp', 'pp'], { w: PETALS[0], p: petal })
  }
}

export function drawWindow(art: Pixels, middle: number, paint: Ramp, hasFlowers: boolean): void {
  const top = art.height - WINDOW_HEIGHT - PANES.length / 2
  const [a, b, c, d] = GLASS
  art.box(middle - 12, top - 1, 24, 14, paint[0]).box(middle - 6, top - 1, 12, 14, WOOD[0])
  art.stamp(middle - 5, top, PANES, { a, b, c, d, f: LIME[3] })
  for (const left of [middle - 11, middle + 7]) {
    art.box(left, top, 4, 12, (x, y) => paint[y % 3 === 2 ? 1 : 2 + Number(x === 0 || y === 0)])
  }
  drawBeam(art, middle - 8, top - 4, 16, 3, 2)
  art.box(middle - 8, top + 13, 16, 2, (_, y) => STONE[y ? 2 : 6])
  if (hasFlowers) drawFlowerBox(art, middle, top + 13)
}

function isInArch(x: number, y: number, half: number): boolean {
  return y >= half || Math.hypot(x + 0.5 - half, y + 0.5 - half) < half
}

/** A lit hall and its floorboards, beside the edge of the door that has swung in. */
function hallAt(x: number, y: number, paint: Ramp): number {
  if (x < 3) return paint[[2, 3, 0][x]]
  if (y < 17) return HALL[Math.min(2, Math.floor((y + ((x + y) % 2)) / 6))]
  return HALL[y === 17 ? 0 : y % 4 === 1 ? 3 : 4]
}

function drawLeaf(art: Pixels, middle: number, top: number, paint: Ramp): void {
  art.box(middle - 7, top + 1, 14, 29, (x, y) => {
    if (!isInArch(x, y, 7)) return undefined
    return tone(paint, [3, 2, 2, 1][(x + 1) % 4] - Number(!isInArch(x, y - 2, 7)))
  })
  for (const y of [10, 23]) art.box(middle - 7, top + y, 8, 1, IRON[0])
  art.stamp(middle + 3, top + 16, ['ab', 'bc'], { a: 0xfff09a, b: 0xdb9f3a, c: paint[0] })
}

/** Two metres high, in an arch of stone. */
export function drawDoor(art: Pixels, middle: number, paint: Ramp, isOpen: boolean): void {
  const top = art.height - 32
  art.box(middle - 11, top - 3, 22, 35, (x, y) => {
    const block = y < 11 ? Math.atan2(11 - y, x - 10.5) * 2.23 : (y - 11) / 6
    if (!isInArch(x, y, 11)) return undefined
    return STONE[block % 1 < 0.17 || !isInArch(x, y - 1, 11) ? 2 : 4 + (Math.floor(block) % 2)]
  })
  art.box(middle - 8, top, 16, 32, (x, y) => (isInArch(x, y, 8) ? WOOD[0] : undefined))
  if (isOpen) art.box(middle - 7, top + 1, 14, 29, (x, y) => (isInArch(x, y, 7) ? hallAt(x, y, paint) : undefined))
  else drawLeaf(art, middle, top, paint)
  art.box(middle - 10, top + 29, 20, 3, (_, y) => STONE[[6, 4, 2][y]])
}

const TANKARD = ['.wwww...', 'wwwwww..', '.yyyyoo.', '.ywyy.o.', '.ywyyoo.', '.yyyy...']

/** An inn's board, hung from an iron bar. */
export function drawInnSign(art: Pixels, middle: number, paint: Ramp): void {
  const sign = new Pixels(14, 13).box(1, 1, 12, 11, WOOD[4]).box(2, 2, 10, 9, paint[1])
  sign.stamp(3, 3, TANKARD, { w: LIME[5], y: 0xffcf3f, o: 0xdb8f2a })
  art.draw(sign.outline(INK), middle - 7, 15).box(middle - 7, 12, 14, 1, IRON[0])
  for (const x of [-4, 3]) art.box(middle + x, 12, 1, 4, IRON[1])
}
