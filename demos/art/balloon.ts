// Hot-air balloons.
import { scenerySheet } from './scenery-sheet'
import { BALLOON } from './scenery-sizes'
import { type Point, type Sheet, ellipse, line, shade } from './sheet'

const GORES = {
  balloon: ['#d8341f', '#f6b23c', '#e86a24', '#f6dca4'],
  blueBalloon: ['#2c78b8', '#f2e6c8'],
  greenBalloon: ['#2c9478', '#f0c040'],
}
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

function envelope(sheet: Sheet, gores: string[]): void {
  const { radius, middle, mouth } = BALLOON
  for (let i = 0; i < GORE_COUNT; i++) {
    const color = gores[i % gores.length]
    const gore = line(...seam(i), ...seam(i + 1).reverse())
    // The burner lights the cloth from within, most near the mouth.
    const face = Math.sin((Math.PI * (i + 0.5)) / GORE_COUNT)
    const glow = sheet.radial(
      0,
      mouth + 1.3,
      5.4,
      ...[1.2, 1, 0.74, 0.5, 0.3].map((lit) => shade(color, lit * (0.6 + 0.4 * face))),
    )
    sheet.fill(gore, { color: shade(color, 0.72 + 0.28 * face), glow })
    sheet.stroke(line(...seam(i)), 0.02, { color: '#6a4030', relief: -0.03 })
  }
  const outline = line(...seam(0), ...seam(GORE_COUNT).reverse())
  sheet.within(outline, () => {
    // Seen from below, the tapes round it bow upward.
    for (let y = mouth + 0.6; y < middle + radius - 0.3; y += 0.62) {
      const half = envelopeRadius(y)
      sheet.stroke(new Path2D(`M${-half} ${y}Q0 ${y + 0.16 * half} ${half} ${y}`), 0.016, {
        color: '#40201050',
        glow: '#40100060',
      })
    }
    sheet.box(-radius, mouth, 2 * radius, 0.3, { color: '#7a2418', glow: '#802808' })
  })
}

function basket(sheet: Sheet): void {
  const { burner, mouth } = BALLOON
  for (const [x, coat] of [
    [-0.2, '#35506a'],
    [0.2, '#7a3a30'],
  ] as const) {
    sheet.at(x, 0, () => {
      sheet.fill(new Path2D('M-0.13 0.6L-0.15 0.95Q-0.14 1.03 0 1.04Q0.14 1.03 0.15 0.95L0.13 0.6Z'), { color: coat })
      sheet.fill(ellipse(0, 1.12, 0.068, 0.085), { color: '#a87454' })
      sheet.fill(new Path2D('M-0.08 1.14C-0.08 1.27 0.08 1.27 0.08 1.14Z'), { color: shade(coat, 0.6) })
      sheet.box(-0.07, 1, 0.14, 0.05, { color: '#c8a860' })
    })
  }
  // One works the valve, and the other points to the town.
  sheet.stroke(line([0.32, 0.97], [0.36, 1.2], [0.16, burner - 0.16]), 0.065, { color: '#7a3a30' })
  sheet.stroke(line([-0.32, 0.97], [-0.52, 1], [-0.7, 1.12]), 0.065, { color: '#35506a' })
  for (const side of [-1, 1]) {
    sheet.stroke(line([0.45 * side, 0.7], [0.2 * side, burner - 0.1], [0.55 * side, mouth]), 0.025, ROPE)
    sheet.stroke(line([0.2 * side, burner - 0.1], [0.25 * side, mouth]), 0.012, ROPE)
  }
  sheet.box(-0.22, burner - 0.13, 0.44, 0.04, { color: '#77797c' })
  sheet.box(-0.09, burner - 0.16, 0.18, 0.16, { color: '#9a9ca0' })
  sheet.fill(line([-0.42, 0], [0.42, 0], [0.48, 0.68], [-0.48, 0.68]), { color: '#74502a' })
  for (let y = 0.05; y < 0.66; y += 0.06)
    sheet.stain(line([-0.5, y], [0.5, y], [0.5, y + 0.02], [-0.5, y + 0.02]), '#3c241060')
  sheet.stroke(line([-0.48, 0.7], [0.48, 0.7]), 0.09, { color: '#59361c', relief: 0.05 })
}

export function drawBalloon(name: keyof typeof GORES, pixelsPerMeter: number): Sheet {
  const sheet = scenerySheet(name, pixelsPerMeter, 0.5)
  sheet.grain = 0.02
  sheet.at(sheet.width / 2, 0, () => {
    basket(sheet)
    envelope(sheet, GORES[name])
  })
  return sheet
}
