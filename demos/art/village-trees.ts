// Trees, bushes and reeds, seen from above and in front. Each stands on the middle of its bottom edge.
import { Dice } from './dice'
import { hash } from './platformer-noise'
import { BARK, INK, SUMMER } from './platformer-palette'
import { Pixels, type Ramp, tone } from './platformer-pixels'
import { GRASS } from './village-palette'

const GOLDEN_ANGLE = 2.4

/** It flares into roots, which reach toward the eye. */
function drawTrunk(art: Pixels, height: number, half: number): void {
  for (let up = 0; up < height; up++) {
    const reach = Math.round(half * (1 + 1.1 * Math.exp(-up / 4) + 0.6 * (up / height) ** 3))
    const left = art.width / 2 - reach + Math.round(Math.sin(up / 7))
    art.box(left, art.height - 1 - up, 2 * reach, 1, (x) => {
      const across = (x + 0.5) / reach - 1
      const isBetweenRoots = up < 3 * Math.abs(Math.sin(across * 4.4))
      const furrow = hash(Math.round(across * half), (up + 2 * x) >> 3, 70) < 0.3
      return isBetweenRoots ? undefined : tone(BARK, 2.4 - 1.3 * across - Number(furrow) - (up / height) ** 2)
    })
  }
}

/** Leaves point out from the middle of their clump: left, down or right. */
const LEAVES = [
  ['..aaa', '.aaaa', 'aaab.', 'bb...'],
  ['.aa.', 'aaaa', 'baab', '.ab.', '.b..'],
  ['aaa..', 'aaaa.', '.baaa', '...bb'],
]

/** Layers of leaves, each smaller, higher and paler than the one that it lies on. */
function drawLeafClump(dice: Dice, radius: number, leaves: Ramp, light: number): Pixels {
  const middle = Math.ceil(radius) + 4
  const art = new Pixels(2 * middle, 2 * middle)
  for (const [layer, share] of [1, 0.76, 0.44].entries()) {
    const [x, y] = [middle - 0.6 * layer, middle - radius * 0.8 * (1 - share) * 0.85]
    const reach = radius * share - 1
    const step = light - 1 + layer
    const inks = { a: tone(leaves, step), b: tone(leaves, step - 1) }
    art.oval(x, y, reach, reach * 0.8, inks.a)
    for (let turn = dice.next(); turn < 2 * Math.PI; turn += dice.between(3.2, 5) / reach) {
      const [u, v] = [Math.cos(turn), Math.sin(turn)]
      const leaf = LEAVES[Math.round(1 + 1.1 * u)]
      art.stamp(x + u * reach - 2, y + v * reach * 0.8 - 2, leaf, v < -0.3 ? { a: inks.a } : inks)
    }
    for (let i = 0; i < reach / 2; i++) {
      const fleck = { a: tone(leaves, step + 1) }
      art.stamp(x + dice.between(-0.8, 0.6) * reach, y + dice.between(-0.5, 0.5) * reach, ['aa', '.a'], fleck)
    }
  }
  return art
}

/** Clumps from the lowest up, so that each lies on the one below, as on a dome. */
function drawCrown(art: Pixels, dice: Dice, leaves: Ramp, radius: number, count: number): void {
  const [middleX, middleY] = [art.width / 2, radius * 0.92 + 4]
  const size = (1.45 * radius) / Math.sqrt(count)
  const reach = radius - 0.85 * size
  const places = Array.from({ length: count }, (_, i) => {
    const out = Math.sqrt((i + 0.5) / count) * dice.between(0.9, 1.1)
    return { u: out * Math.cos(i * GOLDEN_ANGLE), v: out * Math.sin(i * GOLDEN_ANGLE) }
  })
  art.oval(middleX, middleY + 2, reach, reach * 0.9, leaves[0])
  for (const { u, v } of places.sort((a, b) => b.v - a.v)) {
    const light = 2.9 - 1.1 * v - 0.5 * u + dice.between(-0.25, 0.25)
    const clump = drawLeafClump(dice, size * dice.between(0.85, 1.12), leaves, light)
    art.draw(clump, middleX + u * reach - clump.width / 2, middleY + v * reach * 0.88 - clump.height / 2)
  }
}

export function drawBroadleaf(seed: string, radius: number, leaves: Ramp): Pixels {
  const art = new Pixels(2 * radius + 14, Math.round(radius * 2.4))
  drawTrunk(art, radius, radius / 7.5)
  drawCrown(art, new Dice(seed), leaves, radius, Math.round(radius * 0.62))
  return art.outline(leaves[0], 0.8)
}

/** A bough hangs from the trunk to its tip, and is widest near there. */
function drawBough(art: Pixels, from: number, tipX: number, tipY: number, light: number): void {
  const bough = new Pixels(art.width, art.height)
  for (let along = 0; along <= 1; along += 0.04) {
    const x = Math.round(art.width / 2 + tipX * along ** 1.35)
    const y = Math.round(from + tipY * along)
    const half = Math.round(3.6 * Math.sin(Math.PI * along ** 1.7))
    bough.box(x - half, y, 2 * half + 1, 2, (across) => {
      const needle = hash(x - half + across, y >> 1, 71) - 0.5
      return tone(SUMMER.needles, light - 1.7 + 2.4 * along + needle)
    })
  }
  art.draw(bough.outline(SUMMER.needles[0], 0.55), 0, 0)
}

export function drawFir(seed: string, height: number): Pixels {
  const art = new Pixels(2 * Math.round(height * 0.33), height)
  const dice = new Dice(seed)
  drawTrunk(art, height / 3, height / 28)
  for (let from = height - 36; from > 0; from -= 9) {
    const reach = 5 + from * 0.37
    const count = 2 + Math.round(reach / 3.6)
    const turns = Array.from({ length: count }, (_, i) => (3 * i) / (count - 1) - 1.5 + dice.between(-0.1, 0.1))
    for (const turn of turns.sort((a, b) => Math.abs(b) - Math.abs(a))) {
      const drop = 10 + reach * (0.2 + 0.36 * Math.cos(turn)) + dice.between(-1, 1)
      drawBough(art, from, reach * Math.sin(turn), drop, 2.9 - 0.55 * turn - from / height)
    }
  }
  return art.outline(SUMMER.needles[0], 0.8)
}

export function drawShrub(seed: string, radius: number, petal?: number): Pixels {
  const art = new Pixels(2 * radius + 10, Math.round(radius * 1.7) + 7)
  const dice = new Dice(seed)
  drawCrown(art, dice, SUMMER.leaves, radius, 5)
  for (let i = 0; petal !== undefined && i < radius * 1.6; i++) {
    const [x, y] = [Math.round(dice.between(3, art.width - 4)), Math.round(dice.between(3, art.height - 5))]
    if (art.has(x, y) && art.has(x + 1, y + 2)) art.stamp(x, y, ['wp', 'pp'], { w: 0xfff6e0, p: petal })
  }
  return art.outline(SUMMER.leaves[0], 0.8)
}

export function drawReeds(seed: string): Pixels {
  const art = new Pixels(18, 22)
  const dice = new Dice(seed)
  for (let i = 0; i < 10; i++) {
    const x = Math.round(dice.between(4, 13))
    const [tipX, tipY] = [Math.round(x + (x - 8.5) * 0.6), Math.round(dice.between(3, 13))]
    art.line(x, 19 + (i % 3), tipX, tipY, tone(GRASS, 0.6 + i / 2))
    if (tipY < 8) art.stamp(tipX, tipY - 2, ['ab', 'ab', 'ab', 'bc'], { a: BARK[3], b: BARK[2], c: INK })
  }
  return art
}
