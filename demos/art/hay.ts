// A meadow at the end of a dry summer.
import { HAY_SIZE, type HayPiece } from './hay-pieces'
import { blade } from './meadow'
import { groundSheet, mottle } from './meadow-grounds'
import { type Point, Sheet, ellipse, line, shade } from './sheet'

const STRAWS = ['#c8a85c', '#b8964c', '#d8bc74', '#a48844', '#9c9050']

/** `head` draws what tops each of the tall stalks. */
function tuft(piece: HayPiece, stalks: number, head: (sheet: Sheet, tip: Point, lean: number) => void): Sheet {
  const sheet = new Sheet(piece, HAY_SIZE.width, HAY_SIZE.height, 220)
  const { dice, width } = sheet
  for (let i = 0; i < 120 + stalks; i++) {
    const isStalk = i < stalks
    const off = (dice.next() + dice.next() - 1) * 0.38
    const tall = isStalk ? dice.between(0.55, 0.76) : 0.6 * dice.between(0.3, 1) * (1 - 1.2 * Math.abs(off))
    const tip: Point = [width / 2 + off * 1.2 + dice.between(-0.11, 0.11), tall]
    // Roots at many heights, or the tuft would stand on a ruled line.
    sheet.at(0, 0.05 * dice.next() + 0.2 * off * off, () => {
      blade(sheet, width / 2 + off, tip, isStalk ? 0.01 : 0.015, dice.pick(STRAWS))
      if (isStalk) head(sheet, tip, -1.6 * off)
    })
  }
  return sheet
}

function ear(sheet: Sheet, [x, y]: Point, lean: number): void {
  sheet.fill(ellipse(x, y, 0.009, 0.055, lean), { color: '#e4cc90' })
}

function panicle(sheet: Sheet, [x, y]: Point, lean: number): void {
  const { dice } = sheet
  for (let i = 0; i < 8; i++)
    sheet.fill(ellipse(x + dice.between(-0.03, 0.03), y + 0.03 - 0.017 * i, 0.004, 0.014, lean), { color: '#dcc080' })
}

function umbel(sheet: Sheet, [x, y]: Point): void {
  for (let i = -2; i <= 2; i++) {
    const top: Point = [x + 0.017 * i, y + 0.025 - 0.003 * i * i]
    sheet.stroke(line([x, y - 0.04], top), 0.003, { color: '#8c7040' })
    sheet.fill(ellipse(...top, 0.011, 0.007), { color: '#e0d4b0' })
  }
}

export function drawHay(): Sheet[] {
  return [tuft('hay', 12, ear), tuft('oats', 10, panicle), tuft('yarrow', 4, umbel)]
}

export function drawDryGround(): Sheet {
  const sheet = groundSheet('grass', 70, '#86703c')
  const { dice, width, height } = sheet
  for (let i = 0; i < 30_000; i++) {
    const [x, y] = [dice.between(0, width), dice.between(-0.2, height)]
    const color = shade(dice.pick(STRAWS), dice.between(0.6, 1))
    sheet.stroke(line([x, y], [x + dice.between(-0.08, 0.08), y + dice.between(0.1, 0.3)]), 0.02, { color })
  }
  mottle(sheet, 160, ['#5c4c28', '#c0a45c', '#74743c'], 0.24)
  return sheet
}
