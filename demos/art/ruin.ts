// What is left of an abbey, and its graves.
import { grime, stone } from './masonry'
import { scenerySheet } from './scenery-sheet'
import { LANCETS } from './scenery-sizes'
import { type Point, type Sheet, arch, ellipse, line, rect, shade } from './sheet'

const STONE = '#96948a'
const COURSE = 0.32

function lancet(middle: number, width: number, bottom: number, top: number): Path2D {
  const [left, right, spring] = [middle - width / 2, middle + width / 2, top - width]
  const shoulder = spring + 0.62 * width
  return new Path2D(
    `M${left} ${bottom}V${spring}Q${left} ${shoulder} ${middle} ${top}` +
      `Q${right} ${shoulder} ${right} ${spring}V${bottom}Z`,
  )
}

/** The wall has fallen course by course, so its top is a flight of uneven steps. */
function brokenOutline({ dice, width, height }: Sheet): Path2D {
  const corners: Point[] = [[0.1, 0]]
  for (let x = 0.1; x < width - 0.1;) {
    const standing = Math.min(
      Math.max(5.9, height - 0.1 - 0.62 * Math.abs(x - 4.45)),
      1.5 + 5 * Math.min(x, width - 0.4 - x),
    )
    const y = COURSE * Math.round((standing + dice.between(-0.14, 0.14)) / COURSE)
    corners.push([x, y], [(x = Math.min(width - 0.1, x + dice.between(0.18, 0.55))), y - dice.between(0, 0.07)])
  }
  return line(...corners, [width - 0.1, 0])
}

function ivy(sheet: Sheet, x: number, height: number): void {
  const { dice } = sheet
  for (let y = 0; y < height; y += 0.004) {
    x += dice.between(-0.012, 0.012)
    const spread = 0.5 * (1.1 - y / height) * (1 + 0.5 * Math.sin(4 * y))
    sheet.fill(ellipse(x + spread * (dice.next() - dice.next()), y, 0.05, 0.035, dice.between(0, 3)), {
      color: shade('#3e5c34', dice.between(0.6, 1.3)),
      relief: dice.between(0.1, 0.14),
    })
  }
}

function wall(): Sheet {
  const sheet = scenerySheet('ruin', 90)
  const { width, height } = sheet
  const middles = LANCETS.middles.map((middle) => middle + width / 2)
  sheet.within(brokenOutline(sheet), () => {
    stone(sheet, width, height, STONE)
    sheet.box(0, LANCETS.sill - 0.14, width, 0.14, { color: shade(STONE, 1.1), relief: 0.1 })
    for (const middle of middles) {
      for (const [band, tone, relief] of [
        [0.56, 0.7, 0.02],
        [0.5, 1.12, 0.08],
        [0.34, 0.75, 0],
        [0.26, 1.05, 0.04],
        [0.1, 0.8, -0.06],
      ]) {
        const moulding = lancet(middle, LANCETS.width + band, LANCETS.sill, LANCETS.top + band * 0.7)
        sheet.fill(moulding, { color: shade(STONE, tone), relief })
      }
    }
    for (let pass = 0; pass < 3; pass++) grime(sheet, width, height)
  })
  sheet.color.globalCompositeOperation = 'destination-out'
  for (const middle of middles) sheet.fill(lancet(middle, LANCETS.width, LANCETS.sill, LANCETS.top), { color: '#000' })
  sheet.fill(ellipse(width / 2 - 1.05, 6.7, 0.42), { color: '#000' })
  sheet.color.globalCompositeOperation = 'source-over'
  const tracery = { color: shade(STONE, 0.85), relief: 0 }
  const spring = LANCETS.top - LANCETS.width
  for (const middle of middles.slice(0, 3)) {
    for (const side of [-1, 1])
      sheet.stroke(
        lancet(middle + (side * LANCETS.width) / 4, LANCETS.width / 2, LANCETS.sill, spring + 0.3),
        0.08,
        tracery,
      )
    sheet.stroke(ellipse(middle, spring + 0.58, 0.29), 0.07, tracery)
  }
  ivy(sheet, 1.1, 5.4)
  ivy(sheet, width / 2 - 2.1, 2)
  ivy(sheet, width - 1, 4.2)
  return sheet
}

function headstone(): Sheet {
  const sheet = scenerySheet('headstone', 130, 0.03)
  sheet.fill(arch(0.1, 0, 0.6, 1.26, 0.28), { color: STONE, relief: 0.02 })
  sheet.box(0.03, 0, 0.74, 0.16, { color: shade(STONE, 0.85), relief: 0.06 })
  for (let y = 0.5; y < 1; y += 0.09) {
    const half = sheet.dice.between(0.1, 0.2)
    sheet.box(0.4 - half, y, 2 * half, 0.025, { color: shade(STONE, 0.65), relief: 0.01 })
  }
  grime(sheet, sheet.width, sheet.height)
  return sheet
}

function cross(): Sheet {
  const sheet = scenerySheet('cross', 130, 0.03)
  const paint = { color: STONE, relief: 0.03 }
  sheet.stroke(ellipse(0.45, 1.52, 0.26), 0.07, { color: shade(STONE, 0.85), relief: 0 })
  sheet.fill(line([0.32, 0], [0.58, 0], [0.53, 1.97], [0.37, 1.97]), paint)
  for (const part of [rect(0.05, 1.44, 0.8, 0.16), rect(0.15, 0, 0.6, 0.35)]) sheet.fill(part, paint)
  grime(sheet, sheet.width, sheet.height)
  return sheet
}

export function drawRuin(): Sheet[] {
  return [wall(), headstone(), cross()]
}
