// Things to stand under, and the walls between them.
import { lettering } from './lettering'
import { brick, grime, plaster } from './masonry'
import { countrySheet, timber } from './meadow'
import { BUS_ROOF, GATE_ROOF } from './meadow-pieces'
import { bough } from './meadow-trees'
import { type Sheet, ellipse, line, rect, shade } from './sheet'

const STEEL = { color: '#2f5a54', relief: 0.05 }

/** Lit from behind: a beach in the sun. */
function poster(sheet: Sheet): void {
  const lit = (color: string | CanvasGradient): { color: typeof color; glow: typeof color } => ({ color, glow: color })
  sheet.within(rect(0, 0, 0.9, 1.5), () => {
    sheet.box(0, 0, 0.9, 1.5, lit(sheet.vertical(0.5, 1.5, '#ffd890', '#f8905c', '#d85868')))
    sheet.fill(ellipse(0.45, 0.68, 0.22), lit('#fff4cc'))
    sheet.box(0, 0, 0.9, 0.6, lit(sheet.vertical(0, 0.6, '#14587c', '#38a4b0')))
    for (let i = 1; i < 6; i++) sheet.box(0.25 + i * 0.03, 0.6 - i * 0.055, 0.4 - i * 0.06, 0.016, lit('#ffe8b0'))
    sheet.stroke(lettering('SOUTH', 0.45, 1.18, 0.15), 0.026, lit('#fff8e8'))
    sheet.stroke(lettering('BY BUS', 0.45, 0.1, 0.08), 0.014, lit('#fff8e8'))
  })
}

function busShelter(): Sheet {
  const sheet = countrySheet('busShelter', 220, 0.012)
  const roofAt = (x: number): number => BUS_ROOF.y + BUS_ROOF.slope * (x - sheet.width / 2)
  sheet.box(0.25, 0.25, 1.9, 1.9, { color: '#a8d0cc2c' })
  for (let x = 0.33; x < 2.1; x += 0.09) sheet.fill(ellipse(x, 1.3, 0.018), { color: '#e0e8e4aa' })
  sheet.box(2.15, 0.25, 1, 1.9, { ...STEEL, relief: 0.02 })
  sheet.at(2.2, 0.55, () => poster(sheet))
  for (const y of [0.22, 2.12]) sheet.box(0.25, y, 2.9, 0.05, STEEL)
  for (const x of [0.22, 1.17, 2.11, 3.12]) sheet.box(x, 0, 0.07, roofAt(x) - 0.04, STEEL)
  for (const y of [0.47, 0.68, 0.8]) timber(sheet, [0.36, y], [2.04, y], 0.075, '#b07c44')
  for (const x of [0.5, 1.86]) sheet.box(x, 0, 0.04, 0.44, STEEL)
  sheet.box(0.7, 2.2, 1.2, 0.035, { color: '#f0f0e8', glow: '#e8fff4' })
  sheet.stroke(line([0.06, roofAt(0.06) - 0.06], [3.34, roofAt(3.34) - 0.06]), 0.12, STEEL)
  sheet.stroke(line([0.04, roofAt(0.04)], [3.36, roofAt(3.36)]), 0.025, { color: '#b8c4c0', relief: 0.07 })
  return sheet
}

function busStop(): Sheet {
  const sheet = countrySheet('busStop', 220, 0.02)
  sheet.box(0.27, 0, 0.06, 2.6, { color: '#8c9294' })
  sheet.fill(ellipse(0.3, 2.6, 0.27), { color: '#e8bc28' })
  sheet.stroke(ellipse(0.3, 2.6, 0.24), 0.035, STEEL)
  sheet.stroke(lettering('BUS', 0.3, 2.53, 0.14), 0.028, STEEL)
  sheet.box(0.13, 1.2, 0.34, 0.5, STEEL)
  sheet.box(0.15, 1.22, 0.3, 0.46, { color: '#e4e0d4' })
  for (let y = 1.26; y < 1.64; y += 0.04) sheet.box(0.18, y, sheet.dice.between(0.12, 0.24), 0.01, { color: '#555' })
  return sheet
}

function lychGate(): Sheet {
  const sheet = countrySheet('lychGate', 200, 0.015)
  const { eaves, ridge } = GATE_ROOF
  const oak = '#86684a'
  for (let x = 0.62; x < 2.45; x += 0.135) timber(sheet, [x, 0.08], [x, 1 + 0.25 * (x - 1.5) ** 2], 0.075, '#b8bcae')
  for (const y of [0.25, 0.8]) timber(sheet, [0.5, y], [2.5, y], 0.07, '#a4a89a')
  timber(sheet, [1.5, eaves], [1.5, ridge - 0.15], 0.11, oak)
  for (const side of [-1, 1]) {
    timber(sheet, [1.5 + side, 1.6], [1.5 + side * 0.45, eaves + 0.05], 0.09, oak)
    timber(sheet, [1.5, eaves + 0.1], [1.5 + side * 0.55, eaves + 0.55], 0.08, oak)
    timber(sheet, [1.5 + side, 0], [1.5 + side, eaves + 0.2], 0.17, oak)
  }
  timber(sheet, [0.25, eaves + 0.05], [2.75, eaves + 0.05], 0.15, oak)
  for (const side of [-1, 1]) {
    timber(sheet, [1.5 + side * 1.42, eaves - 0.07], [1.5 - side * 0.03, ridge - 0.11], 0.16, '#6e5238')
    for (let share = 0; share < 0.95; share += 0.1) {
      const at = (along: number, lift: number): [number, number] => [
        1.5 + side * 1.46 * (1 - along),
        eaves + (ridge - eaves) * along + lift,
      ]
      const color = shade('#a05a3c', sheet.dice.between(0.8, 1.15))
      sheet.stroke(line(at(share, 0.015), at(share + 0.1, -0.015)), 0.055, { color, relief: 0.05 })
    }
  }
  sheet.stroke(line([1.5, eaves], [1.5, 1.98]), 0.015, { color: '#222' })
  sheet.fill(ellipse(1.5, 1.92, 0.075), { color: '#f0e4c8', glow: '#ffc880' })
  return sheet
}

/** Painted smooth, so that rain runs down it. */
function gardenWall(): Sheet {
  const sheet = countrySheet('gardenWall', 190)
  const { dice, width } = sheet
  sheet.within(rect(0, 0, width, 1.75), () => plaster(sheet, width, 1.75, '#a9b4a8'))
  sheet.within(rect(0, 0, width, 0.42), () => brick(sheet, width, 0.42, '#8d5a44'))
  sheet.within(rect(0, 0, 0.36, 1.75), () => brick(sheet, 0.36, 1.75, '#8d5a44'))
  grime(sheet, width, 1.75)
  sheet.box(0, 1.75, width, 0.09, { color: '#8e8a80', relief: 0.07 })
  for (let i = 0; i < 90; i++) {
    const off = dice.next() + dice.next() - 1
    bough(
      sheet,
      2.5 + off * 1.2,
      1.92 - dice.next() * Math.max(0.1, 0.75 - 1.3 * Math.abs(off)),
      0.15,
      '#42703a',
      0.065,
    )
  }
  return sheet
}

function garages(): Sheet {
  const sheet = countrySheet('garages', 150)
  const { width, height } = sheet
  brick(sheet, width, height, '#b06c4c')
  for (const [i, color] of ['#3c8c94', '#dcae3c'].entries()) {
    const left = 0.35 + i * 2.72
    sheet.box(left - 0.08, 1.93, 2.54, 0.15, { color: '#c4bca8', relief: 0.02 })
    sheet.box(left, 0, 2.38, 1.93, { color: shade(color, 0.5), relief: -0.07 })
    for (let x = 0.01; x < 2.3; x += 0.148)
      sheet.box(left + x, 0.03, 0.136, 1.88, { color: shade(color, sheet.dice.between(0.92, 1.06)), relief: -0.055 })
    for (const x of [0.2, 0.65, 1.39, 1.84]) {
      sheet.box(left + x - 0.03, 1.37, 0.4, 0.38, { color: '#e8e4d8', relief: -0.04 })
      sheet.box(left + x, 1.4, 0.34, 0.32, { color: sheet.vertical(1.4, 1.72, '#28343c', '#6c8898'), relief: -0.06 })
    }
    for (const x of [0, 1.93]) for (const y of [0.3, 1.15]) sheet.box(left + x, y, 0.45, 0.04, { color: '#26282a' })
    sheet.box(left + 1.18, 0, 0.02, 1.93, { color: '#1c1c1c', relief: -0.08 })
  }
  grime(sheet, width, height)
  sheet.box(0, height - 0.15, width, 0.15, { color: '#e4e0d4', relief: 0.1 })
  return sheet
}

function washing(): Sheet {
  const sheet = Object.assign(countrySheet('washing', 140, 0.03), { grain: 0.02 })
  const lineAt = (x: number): number => 2 - 0.045 * x * (4.2 - x)
  for (const x of [0.06, 4.14]) timber(sheet, [x, 0], [x, 2.08], 0.07, '#8f7c62')
  sheet.stroke(new Path2D('M0.06 2Q2.1 1.6 4.14 2'), 0.012, { color: '#d8d4c8' })
  for (const [left, across, drop, color] of [
    [0.35, 1.25, 1.15, '#f0ece0'],
    [1.75, 0.5, 0.8, '#e0705c'],
    [2.38, 0.75, 1, '#8cb8dc'],
    [3.27, 0.5, 0.65, '#f0d070'],
  ] as const) {
    for (let x = left; x < left + across; x += 0.01) {
      const fold = Math.sin(x * 21 + 2 * Math.sin(x * 7))
      const hang = drop + 0.012 * fold
      sheet.box(x, lineAt(x) - hang, 0.016, hang, { color: shade(color, 0.95 + 0.05 * fold), relief: 0.012 * fold })
    }
    for (const x of [left + 0.05, left + across - 0.05])
      sheet.box(x, lineAt(x) - 0.04, 0.02, 0.09, { color: '#946c40' })
  }
  return sheet
}

export function drawShelters(): Sheet[] {
  return [busShelter(), busStop(), lychGate(), gardenWall(), garages(), washing()]
}
