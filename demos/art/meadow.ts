// What grows and grazes near the eye.
import { COUNTRY_SIZES, type CountryPiece } from './meadow-pieces'
import { type Point, Sheet, ellipse, line, rect, shade } from './sheet'

export const GREENS = ['#6f9238', '#86a240', '#587e34', '#9aa84a', '#638a3c']

export function countrySheet(piece: CountryPiece, pixelsPerMeter: number, puff = 0): Sheet {
  const [width, height] = COUNTRY_SIZES[piece]
  return Object.assign(new Sheet(piece, width, height, pixelsPerMeter), { puff })
}

/** A tapering leaf from the ground to its tip, darker at the root. */
export function blade(sheet: Sheet, x: number, [tipX, tipY]: Point, width: number, color: string): void {
  const path = line([x - width / 2, 0])
  const bendX = x + (tipX - x) * 0.15
  path.quadraticCurveTo(bendX - width / 2, tipY * 0.75, tipX, tipY)
  path.quadraticCurveTo(bendX + width / 2, tipY * 0.7, x + width / 2, 0)
  const tone = sheet.dice.between(0.85, 1.2)
  sheet.fill(path, {
    color: sheet.vertical(0, tipY, shade(color, tone * 0.8), shade(color, tone * 1.05)),
    relief: sheet.dice.between(0, 0.008),
  })
}

function grasses(piece: CountryPiece, petal?: string, heart = ''): Sheet {
  const sheet = countrySheet(piece, 220)
  const { dice, width, height } = sheet
  for (let i = 0; i < 150; i++) {
    const off = (dice.next() + dice.next() - 1) * 0.4
    const tall = 0.42 * dice.between(0.3, 1) * (1 - 1.7 * Math.abs(off))
    const tip: Point = [width / 2 + off * 1.12 + dice.between(-0.1, 0.1), tall]
    // Roots at many heights, or the tuft would stand on a ruled line.
    sheet.at(0, 0.07 * dice.next() * (1 - i / 170) + 0.25 * off * off, () =>
      blade(sheet, width / 2 + off, tip, 0.016, dice.pick(GREENS)),
    )
  }
  for (let i = 0; petal && i < 11; i++) {
    const [x, y] = [dice.between(0.2, width - 0.2), height * dice.between(0.45, 0.92)]
    blade(sheet, x + dice.between(-0.08, 0.08), [x, y], 0.011, GREENS[2])
    sheet.fill(ellipse(x, y, 0.032, 0.021, dice.between(-0.5, 0.5)), { color: shade(petal, dice.between(0.85, 1)) })
    sheet.fill(ellipse(x, y + 0.003, 0.01, 0.007), { color: heart })
  }
  return sheet
}

function rock(): Sheet {
  const sheet = countrySheet('rock', 150, 0.1)
  const { dice } = sheet
  for (const outline of [
    'M0.05 0L0.12 0.3L0.34 0.58L0.66 0.66L0.92 0.5L1.08 0.2L1.1 0Z',
    'M0.82 0L0.9 0.2L1.1 0.3L1.3 0.18L1.36 0Z',
  ]) {
    const stone = new Path2D(outline)
    sheet.fill(stone, { color: sheet.vertical(0, 0.6, '#55534c', '#8d897e', '#a8a394'), relief: 0 })
    sheet.within(stone, () => {
      for (let i = 0; i < 26; i++) {
        const [x, y] = [dice.between(0, 1.4), dice.between(0, 0.7)]
        const facet = line([x, y], [x + dice.between(0.1, 0.4), y + 0.06], [x + 0.1, y - dice.between(0.1, 0.3)])
        sheet.stain(facet, dice.pick(['#00000018', '#ffffff14']))
        sheet.fill(facet, { relief: dice.between(0, 0.012) })
      }
    })
  }
  for (let i = 0; i < 22; i++)
    sheet.blot(dice.between(0, 1.4), dice.between(0, 0.6), dice.between(0.03, 0.16), dice.pick(GREENS), 0.55)
  return sheet
}

export function timber(sheet: Sheet, from: Point, to: Point, width: number, color: string): void {
  const { dice } = sheet
  const relief = dice.between(0.01, 0.03)
  for (const layer of [sheet.color, sheet.relief]) layer.lineCap = 'butt'
  sheet.stroke(line(from, to), width, { color: shade(color, dice.between(0.85, 1.12)), relief })
  for (let i = 0; i < 5; i++) {
    const off = width * dice.between(-0.42, 0.42)
    const grain = line([from[0] + off, from[1] + off], [to[0] + off, to[1] + off])
    sheet.stroke(grain, width * 0.09, { color: shade(color, dice.between(0.65, 1.25), 0.6) })
  }
  for (const layer of [sheet.color, sheet.relief]) layer.lineCap = 'round'
}

function fence(): Sheet {
  const sheet = countrySheet('fence', 110, 0.015)
  for (const y of [0.38, 0.68, 0.96]) timber(sheet, [0, y], [2.2, y + sheet.dice.between(-0.02, 0.02)], 0.08, '#8f7c62')
  timber(sheet, [0.12, 0], [0.11, 1.12], 0.12, '#75634c')
  return sheet
}

function sheep(piece: 'sheep' | 'grazer'): Sheet {
  const sheet = countrySheet(piece, 140, 0.12)
  const { dice } = sheet
  const dark = { color: '#35302c' }
  for (const x of [0.28, 0.37, 0.78, 0.87])
    sheet.stroke(line([x, 0.4], [x - 0.015, 0.2], [x + dice.between(-0.02, 0.03), 0.02]), 0.05, dark)
  const [headY, nod] = piece === 'sheep' ? [0.76, -0.5] : [0.16, -1.15]
  sheet.stroke(line([0.85, 0.56], [1.04, headY + (piece === 'sheep' ? 0 : 0.14)]), 0.22, { color: '#d6cdb8' })
  sheet.fill(ellipse(0.56, 0.55, 0.42, 0.23), { color: '#cfc6b0' })
  for (let i = 0; i < 190; i++) {
    const [turn, out] = [dice.between(0, 6.3), Math.sqrt(dice.next())]
    const rise = out * Math.sin(turn)
    sheet.fill(ellipse(0.56 + 0.42 * out * Math.cos(turn), 0.55 + 0.22 * rise, 0.05), {
      color: shade('#e2dac6', 0.92 + 0.14 * rise + dice.between(-0.03, 0.03)),
      relief: dice.between(0, 0.01),
    })
  }
  sheet.fill(ellipse(1.15, headY, 0.14, 0.075, nod), dark)
  sheet.fill(ellipse(1.04, headY + 0.1, 0.07, 0.026, -0.3), dark)
  sheet.stain(rect(0, 0.28, 1, 0.2), sheet.vertical(0.28, 0.48, '#4a402c55', '#4a402c00'))
  return sheet
}

export function drawMeadow(): Sheet[] {
  const flowers = [grasses('poppies', '#e2432c', '#2a1c1c'), grasses('daisies', '#f4f0e2', '#e4b42c')]
  return [grasses('tuft'), ...flowers, rock(), fence(), sheep('sheep'), sheep('grazer')]
}
