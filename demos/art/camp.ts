// A camp on a lake shore.
import { scenerySheet } from './scenery-sheet'
import { type Sheet, ellipse, line, shade } from './sheet'

/** The lamp inside shows through the cloth, and the poles and the gear show against it. */
function tent(): Sheet {
  const sheet = scenerySheet('tent', 170, 0.2)
  const dome = new Path2D('M0.3 0.02C0.45 0.9 0.95 1.42 1.5 1.42C2.05 1.42 2.55 0.9 2.7 0.02Z')
  sheet.fill(dome, { color: '#d8782c', glow: sheet.radial(1.4, 0.5, 1.4, '#ffc070', '#e8761e', '#7c2808') })
  sheet.within(dome, () => {
    const door = new Path2D('M1.02 0.1C1.1 0.7 1.3 1.02 1.5 1.04C1.7 1.02 1.9 0.7 1.98 0.1Z')
    sheet.fill(door, { color: '#e8c070', glow: sheet.radial(1.42, 0.45, 0.8, '#fff0c0', '#ffb654') })
    sheet.stroke(door, 0.014, { color: '#7a4018', glow: '#a04c14' })
    sheet.stroke(line([1.5, 0.1], [1.5, 1.04]), 0.008, { glow: '#c87828' })
    for (const foot of [0.75, 2.25]) {
      const pole = new Path2D(`M${foot} 0Q${foot + (1.5 - foot) * 0.2} 1.2 1.5 1.43`)
      sheet.stroke(pole, 0.026, { color: '#5a3018', relief: 0.02, glow: '#58200a' })
    }
    sheet.fill(ellipse(2.25, 0.14, 0.32, 0.24), { glow: '#4a160666' })
    sheet.box(0, 0, 3, 0.13, { color: '#3c3a38', glow: '#2c1206' })
  })
  for (const side of [-1, 1])
    sheet.stroke(line([1.5 + side * 0.8, 1], [1.5 + side * 1.48, 0]), 0.008, { color: '#c8c0a8', glow: '#3a2410' })
  return sheet
}

function canoe(): Sheet {
  const sheet = scenerySheet('canoe', 110, 0.08)
  const sheer = 'M0.12 0.64C0.6 0.34 3.8 0.34 4.28 0.64'
  sheet.fill(new Path2D(`${sheer}C4.42 0.3 4.2 0 3.8 0H0.6C0.2 0 -0.02 0.3 0.12 0.64`), { color: '#a8382c' })
  sheet.stroke(new Path2D(sheer), 0.04, { color: '#c8a470', relief: 0.03 })
  return sheet
}

/** Someone in a woollen hat looks up, beside a telescope. */
function stargazer(): Sheet {
  const sheet = scenerySheet('stargazer', 170, 0.06)
  for (const x of [0.3, 0.5]) {
    sheet.stroke(line([0.4, 0.9], [(x + 0.42) / 2 + 0.02, 0.48], [x, 0.08]), 0.135, { color: '#384050' })
    sheet.stroke(line([x - 0.02, 0.045], [x + 0.13, 0.04]), 0.085, { color: '#3c2c22' })
  }
  const jacket = { color: '#3f7480', relief: 0.03 }
  sheet.fill(new Path2D('M0.22 0.8C0.2 1.1 0.17 1.4 0.3 1.52H0.44C0.56 1.4 0.57 1.1 0.57 0.8Z'), jacket)
  sheet.fill(ellipse(0.36, 1.62, 0.095, 0.108, 0.5), { color: '#d9a583' })
  sheet.fill(ellipse(0.318, 1.675, 0.105, 0.075, 0.7), { color: '#b8402e', relief: 0.02 })
  sheet.fill(ellipse(0.25, 1.755, 0.035), { color: '#e0d8c8' })
  sheet.stroke(line([0.38, 1.4], [0.63, 1.5], [0.8, 1.68]), 0.09, { ...jacket, relief: 0.05 })
  sheet.stroke(line([0.82, 1.7], [0.89, 1.78]), 0.04, { color: '#d9a583' })
  for (const x of [0.98, 1.36, 1.72]) sheet.stroke(line([x, 0], [1.33, 1.08]), 0.03, { color: '#44464a' })
  sheet.stroke(line([1.33, 1.05], [1.33, 1.26]), 0.07, { color: '#2c2e32' })
  sheet.stroke(line([0.96, 1.08], [1.2, 1.23]), 0.04, { color: '#2c2e32' })
  sheet.fill(line([1.1, 1.11], [1.82, 1.53], [1.74, 1.66], [1.05, 1.2]), { color: '#dcdcd8', relief: 0.03 })
  return sheet
}

export function drawCamp(): Sheet[] {
  return [tent(), canoe(), stargazer()]
}

export function drawHearth(): Sheet {
  const sheet = scenerySheet('hearth', 260, 0.04)
  const { dice } = sheet
  sheet.fill(ellipse(0.6, 0.08, 0.4, 0.1), { color: '#2a1408', glow: '#ff5a10' })
  for (const [foot, top] of [
    [0.22, 0.62],
    [0.98, 0.56],
    [0.42, 0.66],
    [0.8, 0.52],
  ]) {
    const glow = sheet.vertical(0.05, 0.42, '#000', '#401000', '#a02c04')
    sheet.stroke(line([foot, 0.07], [top, dice.between(0.34, 0.44)]), 0.07, { color: '#2c2018', glow })
  }
  for (let x = 0.11; x < 1.12; x += dice.between(0.15, 0.19)) {
    const stone = ellipse(x, 0.06, dice.between(0.085, 0.105), dice.between(0.06, 0.09), dice.between(-0.3, 0.3))
    sheet.fill(stone, { color: shade('#8c867c', dice.between(0.7, 1.1)), relief: dice.between(0.03, 0.08) })
  }
  return sheet
}
