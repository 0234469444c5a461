// Trees and bushes. Each stands on the middle of its bottom edge.
import { Dice } from './dice'
import { hash } from './platformer-noise'
import { BARK, INK, type Season } from './platformer-palette'
import { Pixels, type Ramp, tone } from './platformer-pixels'

type Point = [x: number, y: number]

const LEAF = ['.aa.', 'aaaa', '.aab', '..b.']

/** A ball of leaves, lit from the top left. */
export function drawClump(art: Pixels, dice: Dice, [x, y]: Point, radius: number, ramp: Ramp, light: number): void {
  art.oval(x, y + 1, radius, radius * 0.78, tone(ramp, light - 1.6))
  for (let i = 0; i < radius * radius * 0.9; i++) {
    const [out, turn] = [Math.sqrt(dice.next()), dice.between(0, 2 * Math.PI)]
    const [u, v] = [out * Math.cos(turn), out * Math.sin(turn)]
    const step = light - 0.6 * u - 1.5 * v - 0.3 * out + dice.between(-0.25, 0.25)
    art.stamp(x + u * radius - 2, y + v * radius * 0.78 - 2, LEAF, { a: tone(ramp, step), b: tone(ramp, step - 0.6) })
  }
}

function drawLimb(art: Pixels, [fromX, fromY]: Point, [toX, toY]: Point, thick: number, thin: number): void {
  const steps = Math.ceil(Math.hypot(toX - fromX, toY - fromY))
  for (let i = 0; i <= steps; i++) {
    const [x, y] = [fromX + ((toX - fromX) * i) / steps, Math.round(fromY + ((toY - fromY) * i) / steps)]
    const width = Math.max(1, Math.round(thick + ((thin - thick) * i) / steps))
    art.box(x - width / 2, y, width, Math.ceil(width / 3), (across) => {
      const furrow = width > 3 && hash(across, (y + 3 * across) >> 2) < 0.25
      return tone(BARK, (width < 2 ? 1 : 3.1 - (3 * across) / (width - 1)) - Number(furrow))
    })
  }
}

function grow(art: Pixels, dice: Dice, from: Point, turn: number, length: number, width: number): void {
  const to: Point = [from[0] + length * Math.sin(turn), from[1] - length * Math.cos(turn)]
  drawLimb(art, from, to, width, width * 0.72)
  if (width < 0.8) return
  for (const side of width > 6 ? [-1.3, 0, 1.3] : [-1, 1]) {
    const next = 0.72 * turn + side * dice.between(0.35, 0.75) + dice.between(-0.12, 0.12)
    grow(art, dice, to, next, length * dice.between(0.62, 0.8), width * 0.62)
  }
}

/** Bare in winter. */
export function drawOak(season: Season, seed: string, height: number): Pixels {
  const art = new Pixels(2 * Math.round(height * 0.72), height)
  const dice = new Dice(seed)
  const middle = art.width / 2
  const width = height / 11
  for (const side of [-1, 1])
    drawLimb(art, [middle + side * width * 0.8, height], [middle, height - 12], 4, width * 0.7)
  grow(art, dice, [middle, height], dice.between(-0.1, 0.1), height * (season.isWinter ? 0.29 : 0.21), width)
  if (season.isWinter) return art
  const crown = (i: number, out: number): Point => [
    middle + out * height * 0.42 * Math.cos(i * 2.4),
    height * (0.43 + out * 0.25 * Math.sin(i * 2.4)),
  ]
  const clumps = Array.from({ length: 30 }, (_, i) => crown(i, Math.sqrt((i + 0.5) / 30)))
  for (const at of clumps.slice(0, 18)) drawClump(art, dice, at, height * 0.11, season.leaves, 0.9)
  for (const [x, y] of clumps
    .filter(([x, y]) => y < height * 0.5 || Math.abs(x - middle) > height * 0.14)
    .sort((a, b) => b[1] - a[1])) {
    const light = 4.7 - (3 * y) / height - (1.6 * x) / art.width
    drawClump(art, dice, [x, y + dice.between(-3, 3)], height * dice.between(0.08, 0.125), season.leaves, light)
  }
  return art
}

/** Skirts of needles, from the bottom up, with the foot at `x`, `foot`. */
export function drawSkirts(art: Pixels, dice: Dice, [x, foot]: Point, height: number, ramp: Ramp): void {
  const gap = 2.5 + height / 15
  for (let hem = foot; hem > foot - height + gap; hem -= gap * dice.between(0.85, 1.1)) {
    const reach = 1.5 + (hem - foot + height - gap) * dice.between(0.23, 0.29)
    const seed = Math.floor(dice.between(0, 1e4))
    for (let across = -Math.round(reach); across <= reach; across++) {
      const out = Math.abs(across) / reach
      const top = Math.round(hem - 1.8 * gap * (1 - out) ** 1.3 - 1)
      const length = Math.round(hem - top + gap * 0.45 * (hash(across >> 1, seed) - 0.5) + (across & 1))
      art.box(x + across, top, 1, length, (_, down) => {
        const light = 0.2 + (0.45 * down) / length - (0.3 * across) / reach + 0.2 * hash(across, down >> 2, seed)
        return down === length - 1 ? ramp[0] : tone(ramp, light * (ramp.length - 1))
      })
    }
  }
}

export function drawPine(season: Season, seed: string, height: number): Pixels {
  const art = new Pixels(2 * Math.round(height * 0.3), height)
  drawLimb(art, [art.width / 2, height], [art.width / 2, height / 2], height / 15, 3)
  drawSkirts(art, new Dice(seed), [art.width / 2, height * 0.85], height * 0.76, season.needles)
  return art
}

export function drawBush(season: Season, seed: string, width: number): Pixels {
  const art = new Pixels(width, Math.round(width * 0.6))
  const dice = new Dice(seed)
  if (season.isWinter) {
    for (const turn of [-0.9, -0.4, 0, 0.4, 0.9])
      grow(art, dice, [width / 2 + 4 * turn, art.height], turn, width / 4.5, 1.6)
  } else {
    for (const [x, up, light] of [
      [0.5, 0.27, 3.2],
      [0.7, 0.12, 2.3],
      [0.29, 0.12, 3],
    ]) {
      drawClump(art, dice, [x * width, art.height - up * width], width * 0.22, season.leaves, light)
    }
  }
  for (let i = 0; i < 9; i++) {
    const [x, y] = [Math.round(dice.between(3, width - 3)), Math.round(dice.between(3, art.height - 4))]
    if (art.has(x, y)) art.stamp(x, y, ['ab', 'bc'], { a: 0xffb0a0, b: 0xe0484e, c: INK })
  }
  return art
}
