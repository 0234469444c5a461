// A hot-air balloon.
import { scenerySheet } from './scenery-sheet'
import { BALLOON } from './scenery-sizes'
import { type Point, type Sheet, ellipse, line, shade } from './sheet'

const GORES = ['#d8402c', '#f2e6c8', '#f0a828', '#f2e6c8']
const GORE_COUNT = 14
const ROPE = { color: '#3a3028' }

/** A cone that runs into a sphere. */
function envelopeRadius(y: number): number {
  const { radius, middle, mouth } = BALLOON
  const joins = middle - 0.58 * radius
  if (y >= joins) return Math.sqrt(Math.max(0, radius * radius - (y - middle) * (y - middle)))
  return 0.55 + ((y - mouth) / (joins - mouth)) * (0.815 * radius - 0.55)
}

function seam(index: number): Point[] {
  const { radius, middle, mouth } = BALLOON
  const across = -Math.cos((Math.PI * index) / GORE_COUNT)
  return Array.from({ length: 81 }, (_, i): Point => {
    const y = mouth + (middle + radius - mouth) * Math.sin((Math.PI * i) / 160)
    return [across * envelopeRadius(y), y]
  })
}

function envelope(sheet: Sheet): void {
  const { radius, middle, mouth } = BALLOON
  for (let i = 0; i < GORE_COUNT; i++) {
    const color = GORES[i % GORES.length]
    const gore = line(...seam(i), ...seam(i + 1).reverse())
    // The burner lights the cloth from within, most near the mouth.
    const face = Math.sin((Math.PI * (i + 0.5)) / GORE_COUNT)
    const glow = sheet.vertical(
      mouth,
      middle + radius,
      ...[0.9, 1, 0.6, 0.3].map((lit) => shade(color, lit * (0.45 + 0.55 * face))),
    )
    sheet.fill(gore, { color: shade(color, 0.72 + 0.28 * face), glow })
    sheet.stroke(line(...seam(i)), 0.02, { color: '#6a4030', relief: -0.03 })
  }
  const outline = line(...seam(0), ...seam(GORE_COUNT).reverse())
  sheet.within(outline, () => {
    for (let y = mouth + 0.5; y < middle + radius; y += 0.62)
      sheet.stain(line([-radius, y], [radius, y], [radius, y + 0.02], [-radius, y + 0.02]), '#40201040')
    sheet.box(-radius, mouth, 2 * radius, 0.45, { color: '#27304e' })
  })
}

function basket(sheet: Sheet): void {
  const { burner, mouth } = BALLOON
  for (const [x, coat] of [
    [-0.2, '#35506a'],
    [0.2, '#7a3a30'],
  ] as const) {
    sheet.fill(ellipse(x, 0.72, 0.15, 0.3), { color: coat })
    sheet.fill(ellipse(x, 1.1, 0.08, 0.095), { color: '#c89674' })
  }
  for (const side of [-1, 1]) {
    sheet.stroke(line([0.45 * side, 0.7], [0.2 * side, burner - 0.1], [0.55 * side, mouth]), 0.025, ROPE)
    sheet.stroke(line([0.2 * side, burner - 0.1], [0.25 * side, mouth]), 0.012, ROPE)
  }
  sheet.box(-0.22, burner - 0.13, 0.44, 0.04, { color: '#77797c' })
  sheet.box(-0.09, burner - 0.16, 0.18, 0.16, { color: '#9a9ca0' })
  sheet.fill(line([-0.42, 0], [0.42, 0], [0.48, 0.68], [-0.48, 0.68]), { color: '#a57a42' })
  for (let y = 0.05; y < 0.66; y += 0.06)
    sheet.stain(line([-0.5, y], [0.5, y], [0.5, y + 0.02], [-0.5, y + 0.02]), '#3c241060')
  sheet.stroke(line([-0.48, 0.7], [0.48, 0.7]), 0.09, { color: '#59361c', relief: 0.05 })
}

export function drawBalloon(): Sheet {
  const sheet = scenerySheet('balloon', 110, 0.5)
  sheet.grain = 0.02
  sheet.at(sheet.width / 2, 0, () => {
    basket(sheet)
    envelope(sheet)
  })
  return sheet
}
