// The layers behind the street: a park, a terrace across it, and the town.
import { sheetFor } from './furniture'
import { type Point, type Sheet, arch, ellipse, line, shade } from './sheet'

/** A ball of leaves, each at the relief of its place on the ball, so that lamps model the whole clump. */
function clump(sheet: Sheet, x: number, y: number, radius: number, color: string): void {
  const { dice } = sheet
  const tone = dice.between(0.8, 1.2)
  for (let i = 0; i < radius * radius * 560; i++) {
    const out = Math.sqrt(dice.next())
    const turn = dice.between(0, 2 * Math.PI)
    const leaf = ellipse(
      x + radius * out * Math.cos(turn),
      y + 0.72 * radius * out * Math.sin(turn),
      dice.between(0.04, 0.075),
      0.028,
      dice.between(0, 3),
    )
    const lift = 1 + 0.25 * out * Math.sin(turn)
    sheet.fill(leaf, {
      color: shade(color, tone * lift * dice.between(0.8, 1.2)),
      relief: 0.07 * (1 - out * out) + dice.between(0, 0.02),
    })
  }
}

function branch(sheet: Sheet, [x, y]: Point, turn: number, length: number, width: number, tips: Point[]): void {
  const { dice } = sheet
  const end: Point = [x + length * Math.cos(turn), y + length * Math.sin(turn)]
  const limb = line([x, y])
  limb.quadraticCurveTo((x + end[0]) / 2 + dice.between(-0.1, 0.1) * length, (y + end[1]) / 2, ...end)
  sheet.stroke(limb, width, { color: '#4e4236', relief: 0 })
  if (width < 0.09) tips.push(end)
  if (width < 0.03) return
  for (const side of dice.chance(0.35) ? [-1, 0, 1] : [-1, 1]) {
    const next = turn + side * dice.between(0.3, 0.66) + 0.12 * (Math.PI / 2 - turn)
    branch(sheet, end, next, Math.min(1.3, length * dice.between(0.62, 0.8)), width * dice.between(0.55, 0.68), tips)
  }
}

function tree(): Sheet {
  const sheet = sheetFor('tree', 85, 0.08)
  const tips: Point[] = []
  branch(sheet, [sheet.width / 2, 0], Math.PI / 2, 2.5, 0.34, tips)
  for (const [x, y] of tips) {
    const room = Math.min(x, sheet.width - x, sheet.height - y) - 0.1
    const color = sheet.dice.pick(['#5c7a34', '#6f8636', '#93903a', '#4c6c32'])
    if (room > 0.2 && sheet.dice.chance(0.8)) clump(sheet, x, y, Math.min(room, sheet.dice.between(0.3, 0.58)), color)
  }
  return sheet
}

function hedge(): Sheet {
  const sheet = sheetFor('hedge', 70, 0.1)
  const { dice, width } = sheet
  for (let i = 0; i < 46; i++) {
    const x = dice.between(0.7, width - 0.7)
    clump(sheet, x, dice.between(0.1, 0.75 + 0.35 * Math.sin(x * 1.7)), dice.between(0.4, 0.6), '#436436')
  }
  return sheet
}

function windowGrid(sheet: Sheet, left: number, width: number, height: number, litShare: number): void {
  const { dice } = sheet
  const columns = Math.max(1, Math.round(width / 2))
  for (let y = 1.1; y < height - 1.9; y += 2.7) {
    for (let column = 0; column < columns; column++) {
      const x = left + ((column + 0.5) * width) / columns - 0.42
      const glow = dice.chance(litShare)
        ? shade(dice.pick(['#ffc880', '#ffb060', '#ffe0b0', '#b0d4f0']), dice.between(0.55, 1))
        : undefined
      sheet.box(x, y, 0.84, 1.3, { color: '#38424c', relief: -0.06, glow })
      if (sheet.pixelsPerMeter < 20) continue
      sheet.box(x + 0.39, y, 0.06, 1.3, { color: '#c8c4b8' })
      sheet.box(x, y + 0.75, 0.84, 0.06, { color: '#c8c4b8' })
      sheet.box(x - 0.1, y - 0.1, 1.04, 0.1, { color: '#c8c4b8', relief: 0.06 })
    }
  }
}

function block(sheet: Sheet, left: number, width: number, eaves: number, litShare: number): void {
  const { dice } = sheet
  const rise = dice.between(1.6, 2.6)
  const chimneyX = left + width * dice.between(0.15, 0.7)
  sheet.box(chimneyX, eaves, 0.7, rise + 0.7, { color: '#6a4a3c' })
  for (const dx of [0.1, 0.42]) sheet.box(chimneyX + dx, eaves + rise + 0.7, 0.17, 0.3, { color: '#8a5436' })
  const wall = dice.pick(['#8a6450', '#a89c88', '#7c8488', '#94705a', '#b0a48c'])
  sheet.box(left, 0, width + 0.05, eaves, { color: wall, relief: dice.between(-0.05, 0.05) })
  const inset = dice.pick([0.4, 1.2, width / 2])
  const roof = line(
    [left - 0.15, eaves],
    [left + width + 0.15, eaves],
    [left + width - inset, eaves + rise],
    [left + inset, eaves + rise],
  )
  sheet.fill(roof, { color: dice.pick(['#484e58', '#6e4434', '#3e444c']), relief: 0.1 })
  windowGrid(sheet, left, width, eaves, litShare)
}

function terrace(): Sheet {
  const sheet = sheetFor('terrace', 34)
  for (let left = 0; left < sheet.width; left += 4.5)
    block(sheet, left, 4.5, sheet.dice.pick([4.2, 5.9, 6.2, 6.6]), 0.3)
  return sheet
}

function church(sheet: Sheet): void {
  const stone = { color: '#8c887c' }
  const lead = { color: '#4c5a58' }
  sheet.fill(line([3, 0], [22, 0], [22, 14], [19, 20], [3, 20]), lead)
  sheet.box(-3, 0, 6, 27, stone)
  for (const x of [-3, 2.2]) sheet.fill(line([x - 0.1, 26], [x + 0.9, 26], [x + 0.4, 31]), stone)
  sheet.fill(line([-2.4, 27], [2.4, 27], [0, 44]), lead)
  sheet.stroke(line([0, 43], [0, 46]), 0.16, lead)
  sheet.fill(ellipse(0, 23.4, 1.35), { color: '#e4dcc4', glow: '#ffe2a8' })
  sheet.stroke(line([-0.55, 23.9], [0, 23.4], [0.1, 24.45]), 0.18, { color: '#222' })
  for (const x of [-1.7, 0.5]) sheet.fill(arch(x, 16.5, 1.2, 4, 0.9), { color: '#2c3034' })
}

function skyline(): Sheet {
  const sheet = sheetFor('skyline', 12)
  const { dice, width } = sheet
  sheet.at(width * 0.56, 0, () => church(sheet))
  for (let left = 0; left < width - 6;) {
    const across = Math.min(width - left, dice.between(6, 12))
    block(
      sheet,
      left,
      across,
      dice.between(9, 15) + (dice.chance(0.2) && Math.abs(left - width * 0.56) > 20 ? 9 : 0),
      0.16,
    )
    left += across
  }
  return sheet
}

export function drawDistance(): Sheet[] {
  return [tree(), hedge(), terrace(), skyline()]
}
