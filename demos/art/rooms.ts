// What shows through glass. Each room is drawn from the origin, and glows if its lamp is on.
import type { Lamp, ShopPlan, WindowPlan } from './house-plan'
import { type Paint, type Sheet, arch, ellipse, line, rect, shade } from './sheet'

/** From beside the lamp to the far corners. */
const LAMP_COLORS: Record<Lamp, [string, string, string]> = {
  warm: ['#ffe2ae', '#dc9c50', '#87491e'],
  amber: ['#ffc474', '#c8702a', '#6a2c12'],
  cool: ['#dcf2f4', '#8fbcc6', '#456f80'],
}

/** By day, a room is dark behind the sky in its glass. */
export function glass(sheet: Sheet, width: number, height: number, lamp: Lamp | undefined): void {
  const glow =
    lamp &&
    sheet.radial(
      width * sheet.dice.between(0.3, 0.7),
      height * 0.72,
      Math.max(width * 0.7, height * 0.9),
      ...LAMP_COLORS[lamp],
    )
  sheet.box(0, 0, width, height, {
    color: sheet.vertical(0, height, '#1d2329', '#2f3b47', '#5d7386'),
    relief: -0.1,
    glow,
  })
}

/** A thing in a room: dim by day, and by night as bright as `share` of its colour. */
function thing(color: string, share: number): Paint {
  return { color: shade(color, 0.42), glow: shade(color, share) }
}

function curtain(sheet: Sheet, edge: number, reach: number, height: number, color: string, lit: number): void {
  const shape = line([edge, 0], [edge + reach * 0.55, 0], [edge + reach * 0.45, height * 0.32])
  shape.quadraticCurveTo(edge + reach, height * 0.55, edge + reach * 1.05, height)
  shape.lineTo(edge, height)
  const folds = Array.from({ length: 11 }, (_, i) => (i % 2 ? 0.68 : 1) * sheet.dice.between(0.9, 1.05))
  const cloth = (share: number): CanvasGradient =>
    sheet.horizontal(edge, edge + reach, ...folds.map((fold) => shade(color, fold * share)))
  sheet.fill(shape, { color: cloth(0.72), glow: cloth(lit) })
}

function potPlant(sheet: Sheet, x: number, y: number, size: number): void {
  const leaf = { color: '#26381f', glow: '#1c1c08' }
  for (let i = 0; i < 11; i++) {
    const turn = 0.3 + (2.5 * i) / 10
    const reach = size * sheet.dice.between(0.35, 0.62)
    sheet.fill(
      ellipse(
        x + Math.cos(turn) * reach * 0.6,
        y + size * 0.3 + Math.sin(turn) * reach,
        reach * 0.6,
        size * 0.055,
        turn,
      ),
      leaf,
    )
  }
  sheet.fill(
    line(
      [x - size * 0.12, y],
      [x + size * 0.12, y],
      [x + size * 0.17, y + size * 0.32],
      [x - size * 0.17, y + size * 0.32],
    ),
    thing('#a85c38', 0.3),
  )
}

function pendant(sheet: Sheet, x: number, y: number, top: number): void {
  sheet.fill(ellipse(x, y, 0.42), { glow: sheet.radial(x, y, 0.42, '#ffe9bfcc', '#ffd08a00') })
  sheet.stroke(line([x, y], [x, top]), 0.015, thing('#30200f', 0.6))
  sheet.fill(ellipse(x, y, 0.06), { color: '#d8d2c0', glow: '#ffffff' })
  sheet.fill(arch(x - 0.15, y, 0.3, 0.14, 0.14), thing('#2f4a30', 0.7))
}

export function livingRoom(sheet: Sheet, { width, height, lamp, dressing = 'curtains' }: WindowPlan): void {
  const { dice } = sheet
  glass(sheet, width, height, lamp)
  if (lamp) {
    sheet.box(width * 0.3, height * 0.42, width * 0.26, height * 0.2, { glow: '#4a260e77' })
    sheet.box(width * 0.52, 0, width * 0.5, height * 0.24, { glow: '#3a1a08aa' })
    if (dressing !== 'blind') pendant(sheet, width * dice.between(0.45, 0.6), height * 0.74, height)
  }
  if (dressing === 'blind') {
    const glow = lamp ? LAMP_COLORS[lamp][1] : '#000'
    for (let y = height * dice.between(0.3, 0.5); y < height; y += 0.055)
      sheet.box(0, y, width, 0.04, { color: '#a9a391', glow })
    return
  }
  const cloth = lamp ? dice.pick(['#c8642e', '#d9a45a', '#b8452c']) : dice.pick(['#b9b4a4', '#8f9aa0', '#a08f7c'])
  curtain(sheet, 0, width * dice.between(0.26, 0.36), height, cloth, lamp ? 0.85 : 0)
  curtain(sheet, width, -width * dice.between(0.26, 0.36), height, cloth, lamp ? 0.85 : 0)
  if (dressing === 'plant') potPlant(sheet, width * 0.42, 0.05, 0.5)
}

function shelf(sheet: Sheet, left: number, y: number, width: number, goods: (x: number, y: number) => number): void {
  for (let x = left + 0.04; x < left + width - 0.1;) x += goods(x, y)
  sheet.box(left, y - 0.035, width, 0.035, thing('#6a3c18', 0.55))
}

/** Seated, facing right if `facing` is 1. The shop's window begins at about knee height. */
function guest(sheet: Sheet, x: number, facing: number, coat: string): void {
  const body = thing(coat, 0.42)
  sheet.stroke(line([x - facing * 0.24, -0.1], [x - facing * 0.29, 0.42]), 0.04, thing('#40220e', 0.5))
  sheet.stroke(line([x - facing * 0.08, 0], [x, 0.42]), 0.3, body)
  sheet.stroke(line([x, 0.45], [x + facing * 0.17, 0.24], [x + facing * 0.36, 0.34]), 0.085, body)
  sheet.stroke(line([x + facing * 0.02, 0.55], [x + facing * 0.05, 0.66]), 0.08, thing('#c88a5c', 0.45))
  sheet.fill(ellipse(x + facing * 0.065, 0.72, 0.09, 0.11), thing('#c88a5c', 0.55))
  sheet.fill(ellipse(x + facing * 0.035, 0.755, 0.095, 0.095), thing('#3a2010', 0.6))
}

function cafe(sheet: Sheet, width: number, height: number): void {
  const { dice } = sheet
  const bottle = (x: number, y: number): number => {
    const paint = thing(dice.pick(['#6b8a3a', '#b8581c', '#e8d8a8', '#7a2a18', '#c89838']), 0.75)
    const tall = dice.between(0.1, 0.17)
    sheet.box(x, y, 0.06, tall, paint)
    if (dice.chance(0.7)) sheet.box(x + 0.02, y + tall, 0.022, 0.07, paint)
    return dice.between(0.085, 0.15)
  }
  for (const y of [0.82, 1.14]) shelf(sheet, width * 0.42, y, width * 0.55, bottle)
  sheet.box(0.25, 0.85, 0.62, 0.55, thing('#7a4a20', 0.6))
  sheet.box(0.29, 0.89, 0.54, 0.47, thing('#2c3428', 0.9))
  for (let y = 0.96; y < 1.3; y += 0.08) sheet.box(0.35, y, dice.between(0.25, 0.42), 0.02, thing('#e8dcc0', 0.65))
  sheet.box(0, 0, width, 0.3, { glow: '#5a2c10aa' })
  sheet.box(width * 0.58, 0, width * 0.42, 0.48, thing('#8a4a1c', 0.62))
  sheet.box(width * 0.57, 0.46, width * 0.43, 0.04, thing('#f0c888', 0.85))
  sheet.box(width * 0.8, 0.5, 0.42, 0.27, thing('#b8a890', 0.55))
  guest(sheet, 0.55, 1, '#7a3028')
  guest(sheet, 1.62, -1, '#2c4050')
  sheet.box(0.75, 0.22, 0.68, 0.035, thing('#50280e', 0.5))
  sheet.box(1.06, 0, 0.05, 0.22, thing('#50280e', 0.4))
  for (const x of [0.95, 1.2]) sheet.box(x, 0.255, 0.06, 0.06, thing('#fff0d8', 0.9))
  for (let x = 0.55; x < width; x += 1.1) pendant(sheet, x + 0.5, height - 0.5, height)
}

function books(sheet: Sheet, width: number, height: number): void {
  const { dice } = sheet
  const book = (x: number, y: number): number => {
    const thick = dice.between(0.03, 0.065)
    const cover = dice.pick(['#a83c24', '#3c6450', '#d8a850', '#34486c', '#e8d0a0', '#6a3820'])
    if (dice.chance(0.88)) sheet.box(x, y, thick, dice.between(0.17, 0.26), thing(cover, dice.between(0.6, 0.95)))
    return thick + 0.006
  }
  for (let y = 0.06; y < height - 0.5; y += 0.35) shelf(sheet, 0, y, width, book)
  for (let x = 0; x < width; x += 0.95) sheet.box(x, 0, 0.05, height - 0.4, thing('#6a3c18', 0.5))
  for (let x = 0.6; x < width; x += 1.4) pendant(sheet, x, height - 0.4, height)
}

function laundry(sheet: Sheet, width: number, height: number): void {
  for (let x = 0.12; x < width - 0.6; x += 0.68) {
    for (const y of [-0.25, 0.55]) {
      sheet.box(x, y, 0.62, 0.76, thing('#c8dce0', 0.8))
      sheet.box(x + 0.05, y + 0.63, 0.52, 0.07, thing('#50707c', 0.8))
      sheet.fill(ellipse(x + 0.31, y + 0.32, 0.23), thing('#708890', 0.8))
      sheet.fill(ellipse(x + 0.31, y + 0.32, 0.17), thing('#1c3038', 0.9))
    }
  }
  for (let x = 0.3; x < width - 1; x += 1.5)
    sheet.fill(rect(x, height - 0.3, 1.1, 0.05), { color: '#c8d0d0', glow: '#fff' })
}

export const SHOP_ROOMS: Record<ShopPlan['trade'], (sheet: Sheet, width: number, height: number) => void> = {
  cafe,
  books,
  laundry,
}
