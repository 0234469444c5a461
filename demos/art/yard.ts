// A stonemason's yard: a pale wall to catch shadows, things to throw them, and work lamps.
import { brick, grime, pantiles, plaster, stone } from './masonry'
import { scenerySheet } from './scenery-sheet'
import { LADDER, OBELISK_OUTLINE } from './scenery-sizes'
import { type Point, type Sheet, ellipse, line, rect, shade } from './sheet'
import { foliage } from './woods'

const PINE = '#b48c58'
const STEEL = { color: '#34383c' }

/** Where the plaster has come away. */
function bareBrick(sheet: Sheet, x: number, y: number, radius: number): void {
  const edge = Array.from({ length: 26 }, (_, i): Point => {
    const [turn, out] = [(Math.PI * i) / 13, radius * sheet.dice.between(0.75, 1) * (1 + 0.2 * Math.sin(i * 0.7))]
    return [x + 1.5 * out * Math.cos(turn), y + 0.8 * out * Math.sin(turn)]
  })
  sheet.within(line(...edge), () => {
    brick(sheet, sheet.width, y + radius, '#c08c6c')
    sheet.stain(line(...edge), '#ddd4c255')
  })
}

function yardWall(): Sheet {
  const sheet = scenerySheet('yardWall', 130)
  const { width, height } = sheet
  const eaves = height - 0.42
  sheet.within(rect(0, 0, width, eaves), () => plaster(sheet, width, eaves, '#ddd4c2'))
  bareBrick(sheet, 5.1, 0.5, 0.6)
  sheet.within(rect(0, 0, width, 0.48), () => sheet.at(0, -0.16, () => stone(sheet, width, 0.7, '#a8a090')))
  sheet.within(rect(width - 0.5, 0, 0.5, eaves), () => stone(sheet, width, eaves, '#bdb29c'))
  grime(sheet, width, eaves)
  sheet.box(0, eaves - 0.12, width, 0.12, { color: '#c8bea8', relief: 0.08 })
  sheet.at(0, eaves, () => sheet.within(rect(0, 0, width, 0.38), () => pantiles(sheet, width, 0.38, '#a85c3c')))
  return sheet
}

export function drawCrate(): Sheet {
  const sheet = scenerySheet('crate', 170)
  const { dice } = sheet
  const board = (path: Path2D, relief: number): void => {
    sheet.stroke(path, 0.01, { color: '#3c2c1c' })
    sheet.fill(path, { color: shade(PINE, dice.between(0.82, 1.08)), relief })
  }
  for (let i = 0; i < 6; i++) board(rect(0, i / 6, 1, 1 / 6 - 0.004), 0)
  board(line([0.06, 0.14], [0.14, 0.06], [0.94, 0.86], [0.86, 0.94]), 0.02)
  for (const at of [0, 0.88]) board(rect(at, 0, 0.12, 1), 0.03)
  for (const at of [0, 0.88]) board(rect(0, at, 1, 0.12), 0.04)
  for (let i = 0; i < 150; i++) sheet.stain(rect(dice.next(), dice.next(), dice.between(0.08, 0.4), 0.005), '#40280f28')
  for (const x of [0.06, 0.94]) for (const y of [0.06, 0.94]) sheet.fill(ellipse(x, y, 0.012), STEEL)
  return sheet
}

export function drawTopiary(): Sheet {
  const sheet = scenerySheet('topiary', 150, 0.05)
  foliage(sheet, 0.48, (share) => 0.31 * Math.sin(Math.PI * share) ** 0.35, 0.034)
  sheet.fill(line([0.2, 0], [0.6, 0], [0.69, 0.44], [0.11, 0.44]), { color: '#b4643e', relief: 0.1 })
  sheet.box(0.08, 0.42, 0.64, 0.08, { color: '#c0704a', relief: 0.14 })
  return sheet
}

function obelisk(): Sheet {
  const sheet = scenerySheet('obelisk', 150, 0.025)
  sheet.at(sheet.width / 2, 0, () =>
    sheet.within(line(...OBELISK_OUTLINE), () => {
      sheet.box(-0.4, 0, 0.8, 2.5, { color: '#b8887a', relief: 0 })
      for (const y of [0.3, 0.36, 2.08]) sheet.box(-0.4, y, 0.8, 0.018, { color: '#7c584c', relief: -0.015 })
      for (let y = 0.6; y < 1.95; y += 0.19) {
        const mark = sheet.dice.pick([ellipse(0, y, 0.05), line([-0.07, y - 0.04], [0, y + 0.05], [0.07, y - 0.04])])
        sheet.stroke(mark, 0.016, { color: '#7c584c', relief: -0.012 })
      }
    }),
  )
  grime(sheet, sheet.width, sheet.height)
  return sheet
}

function ladder(): Sheet {
  const sheet = scenerySheet('ladder', 150, 0.02)
  const middle = sheet.width / 2
  for (const y of LADDER.rungs) sheet.box(middle - LADDER.rail, y - 0.022, 2 * LADDER.rail, 0.044, { color: PINE })
  for (const side of [-1, 1])
    sheet.box(middle + side * LADDER.rail - 0.035, 0, 0.07, sheet.height, { color: shade(PINE, 0.85), relief: 0.02 })
  return sheet
}

/** It shines to the right. Like the other lamps, it has its light at the middle of its sheet. */
function floodlight(): Sheet {
  const sheet = scenerySheet('floodlight', 200, 0.03)
  sheet.fill(new Path2D('M0.26 0.12H0.12C-0.01 0.14 -0.01 0.36 0.12 0.38H0.26Z'), { color: '#c89428' })
  for (const x of [0.1, 0.14, 0.18]) sheet.box(x, 0.19, 0.014, 0.12, { ...STEEL, glow: '#806040' })
  sheet.stroke(line([0.42, 0.46], [0.26, 0.38], [0.26, 0.12], [0.42, 0.04]), 0.022, STEEL)
  return sheet
}

function cagedBulb(): Sheet {
  const sheet = scenerySheet('cagedBulb', 200)
  sheet.fill(ellipse(0.15, 0.25, 0.055, 0.07), { color: '#f0e8d0', glow: '#ffd9a0' })
  for (const radius of [0.075, 0.12]) sheet.stroke(ellipse(0.15, 0.25, radius, 0.15), 0.008, STEEL)
  sheet.fill(line([0.02, 0.35], [0.28, 0.35], [0.18, 0.44], [0.17, 0.5], [0.13, 0.5], [0.12, 0.44]), STEEL)
  return sheet
}

function lightbox(): Sheet {
  const sheet = scenerySheet('lightbox', 150)
  sheet.box(0, 0, 1, 0.8, { color: '#e0e4e4', glow: sheet.radial(0.5, 0.4, 0.7, '#ffffff', '#8cb4d8') })
  sheet.stroke(rect(0, 0, 1, 0.8), 0.08, { ...STEEL, relief: 0.03 })
  for (const x of [1 / 3, 2 / 3]) sheet.box(x - 0.008, 0, 0.016, 0.8, STEEL)
  sheet.box(0, 0.392, 1, 0.016, STEEL)
  return sheet
}

export function drawYard(): Sheet[] {
  return [yardWall, drawCrate, drawTopiary, obelisk, ladder, floodlight, cagedBulb, lightbox].map((draw) => draw())
}
