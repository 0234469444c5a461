// What stands on the pavement, and what hangs over it.
import { lettering } from './lettering'
import { brick, grime } from './masonry'
import { type Point, Sheet, arch, ellipse, line, rect, shade } from './sheet'
import { LANTERN_HEIGHT, type Piece, SIZES, bulbStringHeight } from './sizes'

const IRON = { color: '#33393b' }

export function sheetFor(piece: Piece, pixelsPerMeter: number, puff = 0): Sheet {
  return Object.assign(new Sheet(piece, SIZES[piece][0], SIZES[piece][1], pixelsPerMeter), { puff })
}

/** The outline of something turned on a lathe, from pairs of radius and height. */
export function turned(x: number, profile: Point[]): Path2D {
  const right = profile.map(([radius, y]): Point => [x + radius, y])
  const left = profile.map(([radius, y]): Point => [x - radius, y])
  return line(...right, ...left.reverse())
}

function lampPost(): Sheet {
  const sheet = sheetFor('lampPost', 150, 0.04)
  const x = sheet.width / 2
  const y = LANTERN_HEIGHT
  const post: Point[] = [
    [0.14, 0],
    [0.14, 0.1],
    [0.105, 0.16],
    [0.095, 0.72],
    [0.115, 0.78],
    [0.06, 0.92],
    [0.07, 1],
    [0.048, 1.06],
    [0.034, y - 0.56],
    [0.06, y - 0.5],
    [0.025, y - 0.42],
    [0.025, y - 0.34],
    [0.11, y - 0.24],
  ]
  sheet.fill(turned(x, post), IRON)
  sheet.stroke(line([x - 0.24, y - 0.6], [x + 0.24, y - 0.6]), 0.025, IRON)
  const cage = turned(x, [
    [0.11, y - 0.24],
    [0.2, y + 0.2],
  ])
  sheet.fill(cage, { color: '#cfd6d088', glow: sheet.radial(x, y, 0.3, '#fff2d8', '#e0a458', '#9a5c20') })
  cage.closePath()
  sheet.stroke(cage, 0.024, IRON)
  sheet.fill(
    turned(x, [
      [0.25, y + 0.19],
      [0.24, y + 0.23],
      [0.07, y + 0.36],
      [0.075, y + 0.41],
      [0.02, y + 0.44],
      [0.008, y + 0.51],
    ]),
    IRON,
  )
  return sheet
}

function bollard(): Sheet {
  const sheet = sheetFor('bollard', 150, 0.05)
  sheet.fill(
    turned(0.12, [
      [0.1, 0],
      [0.1, 0.14],
      [0.075, 0.18],
      [0.06, 0.66],
      [0.085, 0.69],
      [0.085, 0.72],
      [0.04, 0.76],
    ]),
    IRON,
  )
  sheet.fill(ellipse(0.12, 0.81, 0.068), IRON)
  sheet.stain(rect(0, 0.57, 0.24, 0.05), '#d8d2c0')
  return sheet
}

function bench(): Sheet {
  const sheet = sheetFor('bench', 130, 0.02)
  for (const x of [0.16, 1.54]) sheet.stroke(line([x, 0], [x, 0.86]), 0.055, IRON)
  for (const y of [0.4, 0.45, 0.56, 0.66, 0.76])
    sheet.box(0.04, y, 1.62, y < 0.5 ? 0.04 : 0.075, { color: shade('#8a6240', sheet.dice.between(0.8, 1.1)) })
  for (const x of [0.06, 1.64]) sheet.stroke(line([x, 0], [x, 0.6]), 0.045, IRON)
  return sheet
}

function bicycle(): Sheet {
  const sheet = sheetFor('bicycle', 130, 0.015)
  for (const x of [0.37, 1.43]) {
    for (let turn = 0; turn < 6.2; turn += 0.39)
      sheet.stroke(line([x, 0.35], [x + 0.32 * Math.cos(turn), 0.35 + 0.32 * Math.sin(turn)]), 0.004, { color: '#aaa' })
    sheet.stroke(ellipse(x, 0.35, 0.33), 0.04, { color: '#1e1e20' })
    sheet.stroke(ellipse(x, 0.35, 0.305), 0.012, { color: '#b8bcc0' })
  }
  sheet.stroke(line([0.37, 0.35], [0.8, 0.3], [1.28, 0.76], [0.67, 0.76], [0.37, 0.35]), 0.03, { color: '#5fb0a8' })
  sheet.stroke(line([0.8, 0.3], [0.63, 0.9]), 0.03, { color: '#5fb0a8' })
  sheet.stroke(line([1.43, 0.35], [1.3, 0.7], [1.24, 1], [1.08, 1.02]), 0.026, { color: '#b8bcc0' })
  sheet.stroke(ellipse(0.8, 0.3, 0.08), 0.015, { color: '#b8bcc0' })
  sheet.fill(ellipse(0.62, 0.92, 0.13, 0.032), { color: '#4a2c1a' })
  sheet.fill(line([1.34, 0.76], [1.6, 0.76], [1.64, 0.98], [1.3, 0.98]), { color: '#a88450' })
  return sheet
}

function postBox(): Sheet {
  const sheet = sheetFor('postBox', 140, 0.14)
  sheet.fill(
    turned(0.28, [
      [0.22, 0.2],
      [0.22, 1.14],
      [0.26, 1.17],
      [0.26, 1.23],
      [0.17, 1.33],
      [0.04, 1.37],
    ]),
    { color: '#b0261e' },
  )
  sheet.box(0.04, 0, 0.48, 0.22, IRON)
  sheet.box(0.15, 1, 0.26, 0.045, { color: '#151010', relief: -0.03 })
  sheet.box(0.19, 0.72, 0.18, 0.17, { color: '#ddd8c8', relief: 0.005 })
  return sheet
}

function menuBoard(): Sheet {
  const sheet = sheetFor('menuBoard', 140, 0.015)
  sheet.fill(line([0.07, 0.2], [0.53, 0.2], [0.5, 0.9], [0.1, 0.9]), { color: '#262c2a' })
  sheet.stroke(line([0.05, 0], [0.1, 0.9], [0.5, 0.9], [0.55, 0]), 0.04, { color: '#9a7448' })
  sheet.stroke(lettering('SOUP', 0.3, 0.72, 0.085), 0.012, { color: '#eee8d8' })
  for (let y = 0.3; y < 0.66; y += 0.08) sheet.box(0.16, y, sheet.dice.between(0.15, 0.28), 0.014, { color: '#c8c4b4' })
  return sheet
}

/** The lit window behind it shows through the cloth. */
function awning(): Sheet {
  const sheet = sheetFor('awning', 110)
  const { width, height } = sheet
  const stripes = 21
  for (let i = 0; i < stripes; i++) {
    const color = i % 2 ? '#e4dac2' : '#9e2a28'
    const [left, right] = [i, i + 1.03].map((edge) => (width * edge) / stripes)
    const inset = (x: number): number => 0.2 + (x * (width - 0.4)) / width
    const cloth = line([left, 0.2], [right, 0.2], [inset(right), height], [inset(left), height])
    sheet.fill(cloth, {
      color,
      glow: sheet.vertical(0.2, height, shade(i % 2 ? '#e09a50' : '#a02410', 0.7), '#1c0c04'),
    })
    const hem = { color: shade(color, 0.92), glow: i % 2 ? '#d89850' : '#9a2410' }
    sheet.box(left, 0.08, right - left, 0.125, hem)
    sheet.fill(ellipse((left + right) / 2, 0.08, (right - left) / 2, 0.07), hem)
  }
  for (let step = 0; step < 36; step++) sheet.box(0, 0.2 + step * 0.01, width, 0.011, { relief: 0.22 - step * 0.012 })
  sheet.box(0, 0, width, 0.2, { relief: 0.22 })
  return sheet
}

function railings(): Sheet {
  const sheet = sheetFor('railings', 100)
  const { width } = sheet
  const gate = [2.2, 3.8]
  for (let x = 0.1; x < width; x += 0.135) {
    const inGate = x > gate[0] && x < gate[1]
    const top = inGate ? 1.65 + 0.4 * Math.sin((Math.PI * (x - gate[0])) / (gate[1] - gate[0])) : 1.65
    sheet.stroke(line([x, 0.06], [x, top]), 0.022, { ...IRON, relief: 0.008 })
    sheet.fill(line([x - 0.028, top], [x, top - 0.04], [x + 0.028, top], [x, top + 0.11]), IRON)
  }
  for (const y of [0.14, 0.72, 1.48]) sheet.box(0, y, width, 0.03, { ...IRON, relief: 0.012 })
  for (const [left, across, tall] of [
    [0, gate[0], 0.55],
    [gate[1], width - gate[1], 0.55],
    [gate[0] - 0.44, 0.48, 1.9],
    [gate[1] - 0.04, 0.48, 1.9],
  ]) {
    sheet.at(left, 0, () => {
      sheet.within(rect(0, 0, across, tall), () => {
        brick(sheet, across, tall, '#8d5a44')
        grime(sheet, across, tall)
      })
      sheet.box(-0.04, tall, across + 0.08, 0.09, { color: '#a09a8e', relief: 0.06 })
      if (tall < 1) return
      for (let ring = 0; ring < 6; ring += 0.25)
        sheet.fill(ellipse(across / 2, tall + 0.23, 0.15 * Math.cos(ring / 4)), {
          color: '#a09a8e',
          relief: 0.15 * Math.sin(ring / 4),
        })
    })
  }
  return sheet
}

function sagging(width: number, heightAt: (share: number) => number): Path2D {
  return line(...Array.from({ length: 41 }, (_, i): Point => [(width * i) / 40, heightAt(i / 40)]))
}

function wires(): Sheet {
  const sheet = sheetFor('wires', 90)
  for (const [left, right, sag] of [
    [0.85, 0.6, 1.3],
    [0.72, 0.5, 1.9],
  ]) {
    sheet.stroke(
      sagging(sheet.width, (share) => left + (right - left) * share - sag * share * (1 - share)),
      0.016,
      { color: '#18181a' },
    )
  }
  return sheet
}

function bulbString(): Sheet {
  const sheet = sheetFor('bulbString', 110)
  sheet.stroke(sagging(sheet.width, bulbStringHeight), 0.014, { color: '#18181a' })
  for (let i = 1; i < 16; i++) {
    const [x, y] = [(sheet.width * i) / 16, bulbStringHeight(i / 16)]
    sheet.box(x - 0.014, y - 0.06, 0.028, 0.06, { color: '#18181a' })
    sheet.fill(ellipse(x, y - 0.09, 0.033, 0.04), { color: '#e8e0cc', glow: ['#ffd08a', '#ffb060', '#ffe2b4'][i % 3] })
  }
  return sheet
}

function tube(sheet: Sheet, path: Path2D, width: number, gas: string, core: string): void {
  sheet.stroke(path, width, { color: core, relief: 0.03, glow: gas })
  sheet.stroke(path, width * 0.3, { glow: core })
}

function cafeNeon(): Sheet {
  const sheet = sheetFor('cafeNeon', 150)
  tube(sheet, lettering('CAFE', 1.42, 0.16, 0.4), 0.04, '#ff2858', '#ff9cb0')
  const cup = new Path2D(
    [
      'M0.14 0.44H0.52C0.52 0.1 0.14 0.1 0.14 0.44', // cup
      'M0.51 0.39C0.66 0.42 0.63 0.25 0.47 0.27', // handle
      'M0.1 0.12H0.56', // saucer
      'M0.27 0.52C0.2 0.6 0.34 0.63 0.27 0.72', // steam
      'M0.39 0.52C0.32 0.6 0.46 0.63 0.39 0.72',
    ].join(''),
  )
  tube(sheet, cup, 0.028, '#ff9428', '#ffd8a0')
  return sheet
}

function hotelNeon(): Sheet {
  const sheet = sheetFor('hotelNeon', 140)
  for (const y of [0.4, 2.2]) sheet.box(0.5, y, 0.3, 0.04, IRON)
  sheet.fill(arch(0.03, 0.03, 0.6, 2.64, 0.3), { color: '#1d2c38', relief: 0.01, glow: '#04202c' })
  tube(sheet, arch(0.08, 0.08, 0.5, 2.54, 0.25), 0.018, '#1060ff', '#60a0ff')
  for (const [i, letter] of [...'HOTEL'].entries())
    tube(sheet, lettering(letter, 0.33, 2.06 - i * 0.46, 0.33), 0.04, '#10c8f0', '#a8f4ff')
  return sheet
}

export function drawFurniture(): Sheet[] {
  return [
    lampPost,
    bollard,
    bench,
    bicycle,
    postBox,
    menuBoard,
    awning,
    railings,
    wires,
    bulbString,
    cafeNeon,
    hotelNeon,
  ].map((draw) => draw())
}
