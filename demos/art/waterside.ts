// What lives and floats on a pond. The bottom of each piece is its waterline.
import { turned } from './furniture'
import { GREENS, blade, countrySheet, timber } from './meadow'
import { type Point, type Sheet, ellipse, line, rect, shade } from './sheet'

function reeds(): Sheet {
  const sheet = countrySheet('reeds', 200)
  const { dice } = sheet
  for (let i = 0; i < 64; i++) {
    const off = (dice.next() + dice.next() - 1) * 0.45
    const tip: Point = [0.8 + off * 1.1 + dice.between(-0.3, 0.3), dice.between(0.5, 1.55)]
    blade(sheet, 0.8 + off, tip, 0.026, dice.pick([...GREENS, '#b4a45c']))
  }
  for (let i = 0; i < 7; i++) {
    const [x, y, lean] = [dice.between(0.45, 1.15), dice.between(1.2, 1.7), dice.between(-0.07, 0.07)]
    sheet.stroke(line([x - lean * y, 0], [x + lean * 0.18, y + 0.18]), 0.009, { color: '#8c9448' })
    sheet.stroke(line([x - lean * 0.1, y - 0.1], [x + lean * 0.05, y + 0.05]), 0.034, { color: '#5c3a22' })
  }
  return sheet
}

/** Pads lie flat, so they are drawn as the low eye sees them. */
function lilies(): Sheet {
  const sheet = countrySheet('lilies', 220)
  const { dice } = sheet
  for (let y = 0.17; y > 0.03; y -= 0.01) {
    const [x, radius, notch] = [dice.between(0.2, 1.5), dice.between(0.09, 0.17), dice.between(0, 6)]
    for (const [drop, tone] of [
      [0.006, 0.45],
      [0, dice.between(0.9, 1.2)],
    ]) {
      const pad = line([x, y - drop])
      pad.ellipse(x, y - drop, radius, radius * 0.2, 0, notch, notch + 5.85)
      sheet.fill(pad, { color: shade('#6c9848', tone) })
    }
  }
  for (const [x, y] of [
    [0.55, 0.1],
    [1.15, 0.15],
  ]) {
    for (const lean of [-1.25, 1.25, -0.8, 0.8, -0.35, 0.35, 0]) {
      const petal = ellipse(x + 0.04 * Math.sin(lean), y + 0.04 * Math.cos(lean), 0.014, 0.044, -lean)
      sheet.fill(petal, { color: sheet.vertical(y, y + 0.07, '#e07898', '#fdf0f0') })
    }
  }
  return sheet
}

function fowl(piece: 'drake' | 'duck' | 'duckling', body: string, breast: string, head: string): Sheet {
  const sheet = countrySheet(piece, 300, 0.02)
  const { dice } = sheet
  const draw = (): void => {
    sheet.fill(new Path2D('M0.12 0Q0.04 0.07 0.01 0.17Q0.1 0.13 0.2 0.16Q0.34 0.19 0.44 0.13Q0.53 0.06 0.46 0Z'), {
      color: sheet.horizontal(0, 0.5, shade(body, 0.4), body, body, body, breast, breast),
    })
    sheet.fill(new Path2D('M0.08 0.13Q0.26 0.2 0.38 0.11Q0.26 0.02 0.08 0.13'), { color: shade(body, 0.7) })
    for (let i = 0; i < 60; i++)
      sheet.stain(ellipse(dice.between(0.05, 0.46), dice.between(0, 0.17), 0.016, 0.004), '#2a1c1038')
    if (piece !== 'duckling') sheet.stroke(line([0.17, 0.095], [0.22, 0.085]), 0.018, { color: '#3450a8' })
    sheet.fill(new Path2D('M0.5 0.285L0.59 0.245L0.585 0.232L0.49 0.245Z'), { color: '#e2b030' })
    sheet.stroke(line([0.43, 0.14], [0.44, 0.25]), 0.066, { color: head })
    sheet.fill(ellipse(0.458, 0.275, 0.056, 0.046), { color: head })
    if (piece === 'drake') sheet.box(0.398, 0.165, 0.07, 0.012, { color: '#f4f0e8' })
    sheet.fill(ellipse(0.478, 0.286, 0.007), { color: '#100c08' })
  }
  sheet.at(0, 0, draw, sheet.width / 0.6)
  return sheet
}

function heron(): Sheet {
  const sheet = countrySheet('heron', 220, 0.025)
  for (const x of [0.3, 0.38]) sheet.stroke(line([x, 0], [x - 0.03, 0.25], [0.34, 0.5]), 0.016, { color: '#7a6a44' })
  sheet.stroke(new Path2D('M0.44 0.66C0.62 0.78 0.36 0.9 0.5 1.03'), 0.055, { color: '#dcdcd8' })
  sheet.fill(new Path2D('M0.06 0.38Q0.2 0.74 0.44 0.74Q0.56 0.6 0.38 0.47Q0.2 0.4 0.06 0.38'), { color: '#8c96a2' })
  sheet.fill(new Path2D('M0.06 0.38Q0.3 0.52 0.44 0.66Q0.38 0.46 0.06 0.38'), { color: '#4c5562' })
  sheet.fill(line([0.56, 1.06], [0.76, 1], [0.55, 1.02]), { color: '#d8a838' })
  sheet.fill(ellipse(0.52, 1.045, 0.055, 0.032, -0.15), { color: '#e8e8e4' })
  sheet.stroke(line([0.54, 1.06], [0.47, 1.068], [0.37, 1.02]), 0.011, { color: '#20242c' })
  return sheet
}

/** It reaches out from the right. The lantern hangs 1.85 m up, 0.6 m from its end. */
function jetty(): Sheet {
  const sheet = countrySheet('jetty', 170, 0.015)
  for (let x = 0.2; x < 6; x += 1.4) timber(sheet, [x + 0.22, 0.04], [x + 0.22, 0.6], 0.11, '#4a3e32')
  for (let x = 0.05; x < 6; x += 0.16) {
    const color = shade('#b09a78', sheet.dice.between(0.8, 1.1))
    sheet.fill(line([x, 0.5], [x + 0.145, 0.5], [x + 0.04, 0.63], [x - 0.1, 0.63]), { color })
    sheet.box(x, 0.465, 0.145, 0.036, { color: '#75634c' })
  }
  timber(sheet, [0.05, 0.4], [6, 0.4], 0.13, '#66553f')
  for (let x = 0.2; x < 6; x += 1.4) timber(sheet, [x, 0], [x + 0.01, x < 1 ? 2.25 : 0.85], 0.13, '#7c6a52')
  timber(sheet, [0.15, 2.15], [0.72, 2.15], 0.05, '#7c6a52')
  sheet.stain(rect(0, 0, 6, 0.3), sheet.vertical(0, 0.3, '#1c2814dd', '#1c281400'))
  const iron = { color: '#2c2c2c' }
  sheet.stroke(line([0.6, 2.15], [0.6, 1.95]), 0.012, iron)
  sheet.box(0.53, 1.75, 0.14, 0.2, { color: '#e8dcc0', glow: '#ffc070' })
  sheet.stroke(rect(0.53, 1.75, 0.14, 0.2), 0.016, iron)
  sheet.fill(line([0.49, 1.95], [0.71, 1.95], [0.6, 2.04]), iron)
  return sheet
}

function rowingBoat(): Sheet {
  const sheet = countrySheet('rowingBoat', 170, 0.05)
  sheet.fill(new Path2D('M0.06 0.56Q1.6 0.44 3.1 0.46V0.2H0.4Z'), { color: '#7a5c3c' })
  for (const x of [1, 1.9, 2.7])
    sheet.fill(line([x, 0.3], [x + 0.24, 0.3], [x + 0.2, 0.44], [x, 0.44]), { color: '#b89868' })
  const hull = new Path2D('M0.05 0.58Q1.3 0.22 3.13 0.42L3.02 0H0.5Q0.16 0.16 0.05 0.58')
  sheet.fill(hull, { color: '#e2ddd0', relief: 0.02 })
  const strake = (drop: number): Path2D =>
    new Path2D(`M0.05 ${0.58 - drop * 1.5}Q1.3 ${0.22 - drop} 3.13 ${0.42 - drop}`)
  sheet.within(hull, () => {
    sheet.stroke(strake(0.04), 0.1, { color: '#b03c2c', relief: 0.03 })
    for (const drop of [0.1, 0.18, 0.26]) sheet.stroke(strake(drop), 0.012, { color: '#8a857a', relief: 0.012 })
  })
  sheet.stroke(strake(0), 0.035, { color: '#94703f', relief: 0.04 })
  sheet.stain(rect(0, 0, 3.2, 0.14), sheet.vertical(0, 0.14, '#2c3820bb', '#2c382000'))
  return sheet
}

function yacht(): Sheet {
  const sheet = Object.assign(countrySheet('yacht', 380, 0.015), { grain: 0.015 })
  sheet.fill(new Path2D('M0.31 0.72Q0.15 0.45 0.05 0.14H0.31Z'), { color: '#f6f0e0' })
  sheet.stain(rect(0, 0.3, 0.31, 0.06), '#d03c2c')
  sheet.fill(new Path2D('M0.335 0.66Q0.5 0.36 0.57 0.11L0.35 0.13Q0.38 0.4 0.335 0.66'), { color: '#f0c84c' })
  sheet.stroke(line([0.32, 0.78], [0.32, 0.08]), 0.012, { color: '#8a6238' })
  sheet.fill(line([0.315, 0.79], [0.23, 0.765], [0.315, 0.745]), { color: '#d03c2c' })
  sheet.fill(new Path2D('M0.04 0.085L0.59 0.1Q0.54 0.02 0.46 0H0.1Z'), { color: '#c8342a' })
  sheet.stroke(line([0.04, 0.083], [0.585, 0.098]), 0.014, { color: '#f0e6d0' })
  return sheet
}

export function flowerPot(sheet: Sheet, radius: number): void {
  const shape: Point[] = [
    [0.62, 0],
    [0.95, 1.3],
    [1.05, 1.34],
    [1.05, 1.55],
  ]
  const profile = shape.map(([out, up]): Point => [out * radius, up * radius])
  sheet.fill(turned(sheet.width / 2, profile), { color: '#bc6a40' })
  sheet.stain(rect(0, radius * 1.22, sheet.width, radius * 0.1), '#40200c66')
}

export function drawWaterside(): Sheet[] {
  const ducks = [
    fowl('drake', '#c4c0b6', '#6a3c28', '#1c6a48'),
    fowl('duck', '#a88458', '#94704a', '#8a6c48'),
    fowl('duckling', '#c8a850', '#e8cc68', '#dcc060'),
  ]
  return [reeds(), lilies(), ...ducks, heron(), jetty(), rowingBoat(), yacht()]
}
