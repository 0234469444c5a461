// A sea wall, and what one sees over it.
import { grime } from './masonry'
import { scenerySheet } from './scenery-sheet'
import { Sheet, arch, ellipse, line, rect, shade } from './sheet'

const LIMESTONE = '#cfc4ac'

function balustrade(): Sheet {
  const sheet = scenerySheet('balustrade', 110, 0.03)
  const { width } = sheet
  const baluster = new Path2D(
    'M-0.06 0.15H0.06L0.035 0.24C0.13 0.36 0.03 0.56 0.03 0.74L0.06 0.86' +
      'H-0.06L-0.03 0.74C-0.03 0.56 -0.13 0.36 -0.035 0.24Z',
  )
  for (let i = 0; i < 12; i++)
    sheet.at(0.46 + i * 0.28, 0, () => sheet.fill(baluster, { color: shade(LIMESTONE, sheet.dice.between(0.9, 1)) }))
  for (const y of [0, 0.84]) sheet.box(0, y, width, 0.15, { color: LIMESTONE, relief: 0.06 })
  for (const x of [0, width]) {
    sheet.box(x - 0.2, 0, 0.4, 1.04, { color: shade(LIMESTONE, 0.95), relief: 0.1 })
    sheet.box(x - 0.25, 1.03, 0.5, 0.09, { color: LIMESTONE, relief: 0.15 })
  }
  grime(sheet, width, 1)
  return sheet
}

export function drawQuayWall(): Sheet {
  const sheet = scenerySheet('quayWall', 70)
  const { dice, width } = sheet
  sheet.box(0, 0, width, 0.9, { color: '#38342e', relief: -0.02 })
  for (let course = 0; course < 4; course++) {
    const tone = [0.42, 0.6, 0.72, 0.95][course]
    for (let x = -0.3 * (course % 2); x < width; x += 0.6) {
      sheet.box(x + 0.01, 0.225 * course + 0.02, 0.58, 0.205, {
        color: shade(LIMESTONE, tone * dice.between(0.82, 1)),
        relief: dice.between(0, 0.03),
      })
    }
  }
  sheet.box(1.4, 0, 0.16, 0.9, { color: '#43301f', relief: 0.1 })
  return sheet
}

/** A backdrop for the host demos, whose ground ends at the street line. */
export function drawPaintedSea(height: number): Sheet {
  const sheet = new Sheet('sea', 40, height, 60)
  const { dice, width } = sheet
  sheet.box(0, 0, width, height, { color: sheet.vertical(0, height, '#1c5078', '#2c6890', '#5084a8') })
  for (let i = 0; i < 2600; i++) {
    const near = dice.next() ** 2
    sheet.stain(
      ellipse(dice.between(0, width), height * (1 - near), 0.05 + 0.2 * near * dice.next(), 0.008),
      dice.pick(['#d0e4f060', '#0c305060']),
    )
  }
  return sheet
}

function sloop(): Sheet {
  const sheet = scenerySheet('sloop', 55, 0.08)
  sheet.stroke(line([0.3, 0.9], [3.9, 9.3], [6.8, 1.1]), 0.02, { color: '#55524c' })
  sheet.fill(new Path2D('M3.8 1.75V9Q1.7 5.6 0.9 1.9Z'), { color: sheet.horizontal(1, 3.8, '#f2ead6', '#d4c8b0') })
  sheet.fill(new Path2D('M4.2 8.2L6.6 1.4Q5.2 1.2 4.1 1.6Q4.7 4.6 4.2 8.2Z'), { color: '#c0603c' })
  for (let y = 2.8; y < 8; y += 1.1) sheet.stain(rect(0, y, 3.8, 0.03), '#00000022')
  sheet.stroke(line([3.9, 9.3], [3.9, 0.8], [3.9, 1.7], [0.8, 1.85]), 0.09, { color: '#8a6440' })
  sheet.fill(line([2.2, 0.7], [4.8, 0.7], [4.4, 1.3], [2.3, 1.35]), { color: '#e4dcc8' })
  for (const x of [2.8, 3.4, 4]) sheet.fill(ellipse(x, 1.08, 0.11), { color: '#2c3844', glow: '#ffc070' })
  const sheer = 'M0.2 0.9Q3.5 0.65 6.85 1.15'
  sheet.fill(new Path2D(`${sheer}Q6.4 0.3 5.9 0H0.7Z`), { color: '#27507a' })
  sheet.stroke(new Path2D(sheer), 0.09, { color: '#eee6d4' })
  sheet.fill(ellipse(3.9, 9.36, 0.08), { color: '#eee', glow: '#fff' })
  return sheet
}

function lighthouse(): Sheet {
  const sheet = scenerySheet('lighthouse', 22, 0.1)
  const { dice } = sheet
  const tower = line([11.2, 2], [14.8, 2], [14.1, 17], [11.9, 17])
  sheet.fill(tower, { color: '#eee8dc' })
  for (const y of [6, 12]) sheet.stain(rect(0, y, 26, 2.8), '#b43c30')
  sheet.stain(tower, sheet.horizontal(11.2, 14.8, '#10182844', '#10182800', '#10182800', '#10182855'))
  for (const y of [4.2, 9.8, 15.2]) sheet.fill(arch(12.75, y, 0.5, 1, 0.25), { color: '#2c343c' })
  sheet.box(12.1, 17.3, 1.8, 1.9, { color: '#8ca4ac', glow: '#fff0c8' })
  for (let x = 11.3; x < 14.8; x += 0.68) sheet.box(x, 17, 0.08, 1.1, { color: '#30343a' })
  for (const y of [16.9, 18]) sheet.box(11.3, y, 3.5, y < 17 ? 0.4 : 0.08, { color: '#30343a' })
  sheet.fill(line([11.8, 19.2], [14.2, 19.2], [13.1, 20.4], [13, 21.4], [12.9, 20.4]), { color: '#8c2c26' })
  sheet.box(14.6, 2, 5, 3.4, { color: '#e4dccc' })
  sheet.fill(line([14.5, 5.3], [20, 5.3], [19, 6.9], [14.5, 6.9]), { color: '#a05436' })
  for (const x of [15.6, 17.8]) sheet.box(x, 3.6, 0.8, 1.1, { color: '#2c343c', glow: '#c88840' })
  for (let i = 0; i < 260; i++) {
    const x = dice.between(1.4, 24.6)
    const y = 2.5 * Math.sin((Math.PI * x) / 26) ** 1.2 * (1 - i / 260)
    const size = dice.between(0.4, 1.2)
    sheet.fill(
      line([x - size, y - 0.5], [x + size, y - 0.5], [x + size * 0.4, y + 0.4], [x - size * 0.5, y + size * 0.5]),
      {
        color: shade('#84796a', dice.between(0.7, 1.2) * (0.65 + 0.18 * y)),
      },
    )
  }
  return sheet
}

export function drawHarbour(): Sheet[] {
  return [balustrade(), sloop(), lighthouse()]
}
