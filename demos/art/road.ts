// The ground seen from above: flagstones, a kerb, a gutter of setts, and asphalt. The houses are at the top.
import { crack } from './masonry'
import { Sheet, ellipse, rect, shade } from './sheet'
import { ROAD } from './sizes'

const ASPHALT = '#5e5f66'
const KERB = ROAD.length - ROAD.pavement

export function rounded(x: number, y: number, width: number, height: number, radius: number): Path2D {
  const path = new Path2D()
  path.roundRect(x, y, width, height, radius)
  return path
}

/** A row of stones that meets itself where the picture repeats. */
function stones(sheet: Sheet, y: number, depth: number, count: number, color: string, crown: number): void {
  const { dice } = sheet
  const width = ROAD.width / count
  const shift = dice.between(0, width)
  for (let i = 0; i < count; i++) {
    const paint = { color: shade(color, dice.between(0.82, 1.14)), relief: dice.between(0, 0.004) }
    for (const x of [i * width + shift, i * width + shift - ROAD.width]) {
      sheet.fill(rounded(x + 0.009, y + 0.011, width - 0.018, depth - 0.022, 0.02), paint)
      if (crown > 0)
        sheet.fill(rounded(x + 0.035, y + 0.035, width - 0.07, depth - 0.07, 0.03), { relief: paint.relief + crown })
    }
  }
}

function asphalt(sheet: Sheet): void {
  const { dice } = sheet
  sheet.box(0, 0, ROAD.width, KERB, { color: ASPHALT, relief: 0 })
  for (const [x, y, width, depth] of [
    [1.4, 3.6, 2.3, 0.9],
    [9.6, 1.4, 1.1, 3.2],
    [12.4, 4.4, 2.2, 0.7],
  ]) {
    sheet.fill(rounded(x, y, width, depth, 0.08), { color: shade(ASPHALT, 0.82), relief: 0.002 })
    sheet.stroke(rounded(x, y, width, depth, 0.08), 0.03, { color: '#2c2c2e' })
  }
  for (let x = 0.6; x < ROAD.width; x += 3.2) sheet.box(x, 2.25, 1.5, 0.1, { color: '#b9b6aa', relief: 0.002 })
  for (let i = 0; i < 900; i++)
    sheet.stain(ellipse(dice.between(0, ROAD.width), dice.between(2.2, 2.4), dice.between(0.005, 0.03)), ASPHALT)
  for (let i = 0; i < 22; i++) crack(sheet, dice.between(2, ROAD.width - 2), dice.between(1, KERB - 0.6), '#303032', 16)
}

function ironwork(sheet: Sheet): void {
  const iron = '#45403c'
  sheet.fill(ellipse(14.2, 3.3, 0.38), { color: '#2a2826', relief: -0.006 })
  sheet.fill(ellipse(14.2, 3.3, 0.35), { color: iron, relief: 0 })
  for (const radius of [0.1, 0.2, 0.3])
    sheet.stroke(ellipse(14.2, 3.3, radius), 0.04, { color: shade(iron, 1.3), relief: 0.006 })
  for (const left of [4.3, 11.6]) {
    sheet.box(left, KERB - 0.6, 0.56, 0.34, { color: iron, relief: 0 })
    for (let x = left + 0.05; x < left + 0.5; x += 0.08)
      sheet.box(x, KERB - 0.56, 0.04, 0.26, { color: '#0c0c0c', relief: -0.02 })
  }
}

/** The ground is level, so the kerb's face is painted: a dark band that leans toward the road. */
function kerb(sheet: Sheet): void {
  stones(sheet, KERB, 0.24, 16, '#a5a29a', 0)
  for (let step = 0; step < 24; step++) {
    sheet.box(0, KERB - 0.01 * (step + 1), ROAD.width, 0.011, {
      color: shade('#77746e', 1 - step * 0.024),
      relief: -0.008 * (step + 1),
    })
  }
}

export function drawRoad(): Sheet {
  const sheet = new Sheet('road', ROAD.width, ROAD.length, 112)
  const { dice } = sheet
  asphalt(sheet)
  sheet.box(0, KERB - 0.72, ROAD.width, ROAD.pavement + 0.72, { color: '#3e3c38', relief: -0.005 })
  for (let row = 0; row < 3; row++) {
    stones(sheet, KERB + 0.24 + row * 0.62, 0.62, 20, '#8b8880', 0)
    stones(sheet, KERB - 0.72 + row * 0.16, 0.16, 68, '#68645f', 0.004)
  }
  kerb(sheet)
  ironwork(sheet)
  for (let i = 0; i < 260; i++) {
    const radius = dice.between(0.2, 1)
    sheet.blot(
      dice.between(radius, ROAD.width - radius),
      dice.between(0, ROAD.length),
      radius,
      dice.pick(['#181614', '#181614', '#a8a49c']),
      dice.between(0.04, 0.14),
    )
  }
  for (let i = 0; i < 170; i++) {
    const y = KERB - 0.3 + dice.between(-1, 1.8) * dice.next() ** 2
    sheet.fill(ellipse(dice.between(0.1, ROAD.width - 0.1), y, 0.045, 0.03, dice.between(0, 3)), {
      color: dice.pick(['#a8802c', '#8c5424', '#7c7430']),
    })
  }
  sheet.stain(
    rect(0, ROAD.length - 0.5, ROAD.width, 0.5),
    sheet.vertical(ROAD.length - 0.5, ROAD.length, '#10100c00', '#10100c99'),
  )
  return sheet
}
