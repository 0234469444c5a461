// Maples in their parts, dry grass, and fallen leaves.
import { AUTUMN_SIZES, type AutumnPiece } from './autumn-pieces'
import { blade } from './meadow'
import { drawLane, mottle } from './meadow-grounds'
import { bough } from './meadow-trees'
import { type Paint, type Point, Sheet, ellipse, line, shade } from './sheet'

const GOLDS = ['#e0b232', '#d4a028', '#e8c450', '#c0a030']
const AMBERS = ['#dc8426', '#d06c20', '#e29c30', '#b86420']
const REDS = ['#bc3c22', '#a82e20', '#d05a24', '#962c20']
const BROWNS = ['#946030', '#7c5028', '#a87838']
const BARK = { color: '#6a5846', relief: 0, glow: '#fff' }

/** Half of a maple leaf of length 1, from its stalk to its tip. */
const HALF_LEAF: Point[] = [
  [0.02, 0.14],
  [0.3, 0.08],
  [0.25, 0.22],
  [0.46, 0.42],
  [0.38, 0.46],
  [0.44, 0.68],
  [0.28, 0.62],
  [0.15, 0.52],
  [0.2, 0.8],
  [0.09, 0.77],
  [0, 1],
]

function autumnSheet(piece: AutumnPiece, pixelsPerMeter: number, puff = 0): Sheet {
  const [width, height] = AUTUMN_SIZES[piece]
  return Object.assign(new Sheet(piece, width, height, pixelsPerMeter), { puff })
}

function mapleLeaf([x, y]: Point, length: number, turn: number, narrowing = 1): Path2D {
  const outline = [...HALF_LEAF, ...HALF_LEAF.map(([across, up]): Point => [-across, up]).reverse()]
  const [cos, sin] = [length * Math.cos(turn), length * Math.sin(turn)]
  return line(
    ...outline.map(([a, up]): Point => [x + a * narrowing * cos - up * sin, y + a * narrowing * sin + up * cos]),
  )
}

/** Wood that thins along a gentle curve. */
function bareBranch(sheet: Sheet, [x, y]: Point, [toX, toY]: Point, width: number, bow: number): void {
  const at = (t: number): Point => [x + (toX - x) * t + bow * Math.sin(2 * Math.PI * t), y + (toY - y) * t]
  for (let i = 0; i < 24; i++) sheet.stroke(line(at(i / 24), at((i + 1) / 24)), width * (1 - i / 28), BARK)
}

function bole(): Sheet {
  const sheet = autumnSheet('bole', 150, 0.1)
  const { dice } = sheet
  sheet.fill(
    new Path2D('M0.1 0Q0.4 0.12 0.4 0.9C0.44 2.4 0.5 4 0.575 5.9H0.625C0.7 4 0.8 2.4 0.8 0.9Q0.82 0.14 1.12 0Z'),
    BARK,
  )
  for (let i = 0; i < 420; i++) {
    const furrow = ellipse(
      dice.between(0.3, 0.9),
      dice.between(0, 6),
      0.009,
      dice.between(0.06, 0.3),
      dice.between(-0.08, 0.08),
    )
    sheet.stain(furrow, dice.pick(['#1c140c55', '#1c140c33', '#c8b89830']))
    sheet.fill(furrow, { relief: dice.between(-0.008, 0.004) })
  }
  for (let i = 0; i < 14; i++) sheet.blot(dice.between(0.3, 0.9), dice.between(0, 1.8), 0.16, '#66763a', 0.4)
  return sheet
}

function limb(): Sheet {
  const sheet = autumnSheet('limb', 120, 0.03)
  bareBranch(sheet, [0.85, 0.05], [0.85, 2.9], 0.11, 0.07)
  for (let i = 0; i < 6; i++) {
    const y = 0.8 + 0.3 * i
    const from: Point = [0.85 + 0.07 * Math.sin((2 * Math.PI * y) / 2.9), y]
    bareBranch(sheet, from, [0.85 + (i % 2 ? 1 : -1) * (0.72 - 0.07 * i), y + 0.7], 0.04, 0.025)
  }
  return sheet
}

/** Leaves on twigs that fan out from the foot. Those drawn first lie deeper, so they are darker and thicker. */
function spray(piece: AutumnPiece, colors: string[]): Sheet {
  const sheet = autumnSheet(piece, 190)
  const { dice } = sheet
  const tips = [-0.95, -0.5, 0, 0.45, 0.95].map((turn): Point => [0.7 + 0.6 * Math.sin(turn), 1.08 * Math.cos(turn)])
  for (const tip of tips) bareBranch(sheet, [0.7, 0.01], tip, 0.014, 0.015)
  for (let i = 0; i < 105; i++) {
    const [[tipX, tipY], along, front] = [dice.pick(tips), Math.sqrt(dice.between(0.08, 1)), i / 105]
    const at: Point = [0.7 + (tipX - 0.7) * along + dice.between(-0.07, 0.07), tipY * along + dice.between(-0.07, 0.07)]
    const paint: Paint = {
      color: shade(dice.pick(colors), 0.72 + 0.33 * front),
      relief: 0.012 * front,
      glow: shade('#ffffff', dice.between(0.2, 0.95) * (1 - 0.6 * front)),
    }
    sheet.fill(mapleLeaf(at, dice.between(0.1, 0.145), dice.between(0, 6.3), dice.between(0.55, 1.05)), paint)
  }
  return sheet
}

function fallen(piece: AutumnPiece, [color, blush]: string[]): Sheet {
  const sheet = autumnSheet(piece, 400)
  sheet.fill(mapleLeaf([0.07, 0.003], 0.144, 0), { color })
  sheet.blot(0.09, 0.1, 0.06, blush, 0.8)
  const tips: Point[] = [
    [0.07, 0.13],
    [0.02, 0.09],
    [0.12, 0.09],
    [0.07, 0.003],
  ]
  for (const tip of tips) sheet.stroke(line([0.07, 0.03], tip), 0.003, { color: shade(color, 0.65) })
  return sheet
}

function straw(): Sheet {
  const sheet = autumnSheet('straw', 200)
  const { dice } = sheet
  for (let i = 0; i < 90; i++) {
    const off = (dice.next() + dice.next() - 1) * 0.36
    const tip: Point = [0.65 + off * 1.4 + dice.between(-0.1, 0.1), 0.8 * dice.between(0.3, 1) * (1 - Math.abs(off))]
    const color = dice.pick(['#b8a45c', '#a09448', '#c8b070', '#848840'])
    blade(sheet, 0.65 + off, tip, 0.013, color)
    if (tip[1] > 0.55) sheet.fill(ellipse(...tip, 0.008, 0.045, -2 * off), { color: '#d8c490' })
  }
  return sheet
}

/** Boughs heaped into a dome that stands on the sheet's bottom edge. */
function thicket(sheet: Sheet, x: number, [across, up]: Point, radius: number, leaf: number, color: string): void {
  const { dice } = sheet
  for (let y = up; y > 0; y -= (0.3 * radius * radius) / across) {
    const girth = across * Math.sqrt(1 - (y / up) ** 2)
    bough(sheet, x + girth * dice.between(-1, 1), y, radius * dice.between(0.7, 1.2), color, leaf)
  }
}

function shrub(): Sheet {
  const sheet = autumnSheet('shrub', 120, 0.06)
  thicket(sheet, 1.4, [1.05, 1.35], 0.24, 0.07, '#8a6a2c')
  return sheet
}

function autumnWood(): Sheet {
  const sheet = autumnSheet('autumnWood', 30)
  const { dice, width } = sheet
  for (const tallest of [11, 7, 3]) {
    for (let x = 4; x < width - 4; x += dice.between(2.4, 5)) {
      const tall = tallest * dice.between(0.55, 1.05) * Math.min(1, 0.3 + Math.min(x, width - x) / 12)
      const color = dice.pick(['#b0842c', '#a4602a', '#8a4626', '#6c7034', '#bc9c3c'])
      thicket(sheet, x, [dice.between(1.8, 2.8), tall], 0.8, 0.28, color)
    }
  }
  return sheet
}

/** The lane, gone yellow and strewn with leaves. */
export function drawAutumnLane(): Sheet {
  const sheet = drawLane()
  const { dice, width, height } = sheet
  mottle(sheet, 700, ['#b0903c', '#94742c', '#bca450'], 0.34)
  for (let drift = 0; drift < 520; drift++) {
    const [x, y, reach] = [dice.between(0, width), dice.between(0, height), dice.between(0.2, 0.9)]
    for (let i = 0; i < 50 * reach; i++) {
      const at: Point = [(x + reach * (dice.next() + dice.next())) % width, y + reach * (dice.next() - dice.next())]
      const color = shade(dice.pick(dice.pick([GOLDS, AMBERS, AMBERS, REDS, BROWNS])), dice.between(0.7, 1))
      sheet.fill(mapleLeaf(at, dice.between(0.1, 0.16), dice.between(0, 6.3)), { color })
    }
  }
  return sheet
}

export function drawAutumn(): Sheet[] {
  const sprays = [spray('goldSpray', GOLDS), spray('amberSpray', AMBERS), spray('redSpray', REDS)]
  const leaves = [fallen('litterGold', GOLDS), fallen('litterAmber', AMBERS), fallen('litterRed', REDS)]
  return [bole(), limb(), ...sprays, ...leaves, fallen('litterBrown', BROWNS), straw(), shrub(), autumnWood()]
}
