// A pleasure garden's big wheel and bandstand, each outlined in bulbs.
import { type Point, Sheet, ellipse, line, shade } from './sheet'

const IRON = { color: '#4a4448' }
const CABINS = ['#ff5a48', '#ffc048', '#48c8e8', '#ff78b0']
const SPOKES = 16

function bulbs(sheet: Sheet, [x0, y0]: Point, [x1, y1]: Point, count: number, radius: number, glow: string): void {
  for (let i = 0; i < count; i++) {
    const share = (i + 0.5) / count
    sheet.fill(ellipse(x0 + share * (x1 - x0), y0 + share * (y1 - y0), radius), { color: '#f4ead4', glow })
  }
}

function cabin(sheet: Sheet, color: string): void {
  sheet.stroke(line([0, 0], [0, -0.08]), 0.02, IRON)
  sheet.box(-0.13, -0.27, 0.26, 0.14, { color: '#c8b890', glow: '#906430' })
  for (const x of [-0.14, -0.01, 0.12]) sheet.box(x, -0.27, 0.02, 0.14, IRON)
  const paint = { color: shade(color, 0.8), glow: shade(color, 0.26) }
  sheet.fill(new Path2D('M-0.18 -0.14Q0 0.02 0.18 -0.14Z'), paint)
  sheet.fill(new Path2D('M-0.16 -0.26H0.16Q0.16 -0.41 0 -0.41Q-0.16 -0.41 -0.16 -0.26Z'), paint)
}

/** Drawn at the size that it shows from afar. */
function wheel(): Sheet {
  const sheet = new Sheet('wheel', 6.2, 6.6, 130)
  const [radius, hub] = [2.8, 3.65]
  const on = (spoke: number, out: number): Point => [
    out * Math.sin((2 * Math.PI * spoke) / SPOKES),
    out * Math.cos((2 * Math.PI * spoke) / SPOKES),
  ]
  sheet.at(sheet.width / 2, hub, () => {
    sheet.stroke(ellipse(0, 0, radius), 0.03, IRON)
    for (let i = 0; i < SPOKES; i++) {
      sheet.stroke(line([0, 0], on(i, radius), on(i + 0.5, 0.9 * radius), on(i + 1, radius)), 0.024, IRON)
      sheet.stroke(line(on(i, 0.9 * radius), on(i + 0.5, 0.5 * radius), on(i + 1, 0.9 * radius)), 0.01, IRON)
    }
    // Ripples scatter single bulbs, so tubes of light keep its shape in a puddle.
    sheet.stroke(ellipse(0, 0, 0.9 * radius), 0.045, { color: '#c86070', glow: '#e83860' })
    sheet.stroke(ellipse(0, 0, 0.5 * radius), 0.04, { color: '#c89860', glow: '#e88830' })
    for (let i = 0; i < SPOKES; i++) {
      bulbs(sheet, on(i, 0.3), on(i, 0.9 * radius), 15, 0.024, i % 2 ? '#ff5070' : '#ffb860')
      for (let j = 0; j < 7; j++)
        sheet.fill(ellipse(...on(i + j / 7, radius), 0.03), { color: '#f4ead4', glow: '#ffc878' })
    }
    for (const x of [-1.5, -1.2, 1.2, 1.5]) sheet.stroke(line([0, 0], [x, -hub]), 0.07, IRON)
    for (let i = 0; i < SPOKES; i++) sheet.at(...on(i, radius), () => cabin(sheet, CABINS[i % CABINS.length]))
    sheet.fill(ellipse(0, 0, 0.24), { color: '#b83c30', glow: '#501008' })
    sheet.fill(ellipse(0, 0, 0.13), { color: '#f0d890', glow: '#ffe0a8' })
  })
  return sheet
}

function bandstand(): Sheet {
  const sheet = new Sheet('bandstand', 5.4, 5.8, 110)
  const posts = [-2.2, -0.9, 0.9, 2.2]
  const [floor, eaves] = [0.6, 3.5]
  const cream = { color: '#e8dcc0', relief: 0.05 }
  const green = { color: '#2c5c50', relief: 0.03 }
  sheet.at(sheet.width / 2, 0, () => {
    sheet.fill(new Path2D(`M-2.2 ${eaves}V3.05Q0 2.7 2.2 3.05V${eaves}Z`), {
      color: '#c89858',
      glow: sheet.radial(0, 3, 2.6, '#c08840', '#502008'),
    })
    for (const x of [-1.5, -0.45, 0.45, 1.5])
      sheet.box(x - 0.03, floor, 0.06, 2.35, { color: '#a89878', glow: '#40280c' })
    sheet.box(-2.4, 0, 4.8, floor, { color: '#8c5440' })
    sheet.box(-2.5, floor - 0.1, 5, 0.1, cream)
    for (let i = 0; i < 4; i++)
      sheet.box(-1.2 + 0.1 * i, 0.15 * i, 2.4 - 0.2 * i, 0.13, { color: '#b8ac98', relief: 0.2 - 0.04 * i })
    for (const side of [-1, 1]) {
      for (const y of [floor + 0.1, floor + 0.62, floor + 0.85])
        sheet.stroke(line([0.9 * side, y], [2.2 * side, y]), 0.04, green)
      for (let x = 1.01; x < 2.2; x += 0.215) {
        sheet.stroke(line([x * side, floor], [x * side, floor + 0.62]), 0.025, green)
        sheet.stroke(ellipse(x * side, floor + 0.735, 0.1), 0.02, green)
      }
    }
    for (const [i, left] of posts.slice(0, -1).entries()) {
      const right = posts[i + 1]
      sheet.stroke(new Path2D(`M${left} 2.6C${left} 3.5 ${right} 3.5 ${right} 2.6`), 0.05, cream)
    }
    for (const x of posts) {
      sheet.box(x - 0.05, floor, 0.1, eaves - floor, cream)
      for (const y of [floor, 2.5]) sheet.box(x - 0.09, y, 0.18, 0.12, cream)
    }
    const rib = (x: number): string => `${x} ${eaves}C${0.5 * x} 3.9 ${0.6 * x} 4.8 0 5.1`
    for (let i = -5; i < 5; i++) {
      const [from, to] = [0.52 * i, 0.52 * (i + 1)]
      const panel = new Path2D(`M${rib(from)}C${0.6 * to} 4.8 ${0.5 * to} 3.9 ${to} ${eaves}Z`)
      const color = i % 2 ? '#c03c30' : '#eee0c4'
      const paint = { color, glow: sheet.vertical(eaves, 5.1, shade(color, 0.4), shade(color, 0.1)) }
      sheet.fill(panel, paint)
      sheet.fill(ellipse(from + 0.26, eaves - 0.04, 0.26, 0.16), paint)
    }
    sheet.box(-2.62, eaves - 0.03, 5.24, 0.08, green)
    bulbs(sheet, [-2.65, eaves], [2.65, eaves], 21, 0.045, '#ffe0a8')
    sheet.stroke(line([0, 5.05], [0, 5.7]), 0.03, IRON)
    sheet.fill(line([0, 5.7], [0.5, 5.58], [0, 5.44]), { color: '#c03c30' })
    sheet.fill(ellipse(0, 5.16, 0.09), { color: '#e0b048', glow: '#ffd080' })
  })
  return sheet
}

export function drawFair(): Sheet[] {
  return [wheel(), bandstand()]
}
