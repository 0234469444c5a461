// Grounds seen from above, each meeting itself where it repeats along x.
import { GREENS } from './meadow'
import { GROUNDS } from './meadow-pieces'
import { rounded } from './road'
import { type Paint, Sheet, ellipse, line, shade } from './sheet'

export function groundSheet(name: keyof typeof GROUNDS, pixelsPerMeter: number, color: string): Sheet {
  const sheet = new Sheet(name, GROUNDS[name].width, GROUNDS[name].length, pixelsPerMeter)
  sheet.box(0, 0, sheet.width, sheet.height, { color, relief: -0.004 })
  return sheet
}

export function mottle(sheet: Sheet, count: number, colors: string[], strength: number): void {
  const { dice, width, height } = sheet
  for (let i = 0; i < count; i++) {
    const [x, y, radius] = [dice.between(0, width), dice.between(0, height), dice.between(0.3, 1.6)]
    const color = dice.pick(colors)
    for (const shift of [-width, 0, width]) sheet.blot(x + shift, y, radius, color, strength)
  }
}

/** A row of stones, `count` to the picture's width. */
export function course(sheet: Sheet, y: number, depth: number, count: number, colors: string[], crown: number): void {
  const { dice } = sheet
  const width = sheet.width / count
  const shift = dice.between(0, width)
  for (let i = 0; i < count; i++) {
    const color = shade(dice.pick(colors), dice.between(0.88, 1.1))
    for (const x of i < count - 1 ? [i * width + shift] : [i * width + shift, shift - width]) {
      sheet.fill(rounded(x + 0.007, y + 0.008, width - 0.014, depth - 0.016, 0.03), { color, relief: 0 })
      sheet.fill(rounded(x + 0.026, y + 0.026, width - 0.052, depth - 0.052, 0.04), { relief: crown })
    }
  }
}

/** Blades lie long along z, since the slant of the view shortens them. */
function sward(sheet: Sheet, count: number, yOf: () => number): void {
  const { dice } = sheet
  for (let i = 0; i < count; i++) {
    const [x, y] = [dice.between(0, sheet.width), yOf()]
    const paint: Paint = { color: shade(dice.pick(GREENS), dice.between(0.72, 1.12)) }
    sheet.stroke(line([x, y], [x + dice.between(-0.04, 0.04), y + dice.between(0.1, 0.3)]), 0.018, paint)
  }
}

function turf(name: 'grass' | 'lane'): Sheet {
  const sheet = groundSheet(name, 80, '#5f8236')
  sward(sheet, 45_000, () => sheet.dice.between(-0.2, sheet.height))
  mottle(sheet, 220, ['#38582c', '#a8b050', '#4a7030'], 0.24)
  return sheet
}

export function drawGrass(): Sheet {
  return turf('grass')
}

/** A cart track through grass, along z = 2. */
export function drawLane(): Sheet {
  const sheet = turf('lane')
  const { dice, width } = sheet
  const middle = sheet.height + GROUNDS.lane.farZ - 2
  for (let i = 0; i < 14_000; i++) {
    const x = dice.between(0, width)
    const y = middle + dice.pick([-0.7, 0.7]) + 0.12 * Math.sin((4 * Math.PI * x) / width) + dice.between(-0.5, 0.5)
    const isPebble = i > 12_500
    sheet.fill(ellipse(x, y, dice.between(0.02, isPebble ? 0.045 : 0.14), dice.between(0.02, 0.06)), {
      color: shade('#b49c74', isPebble ? dice.between(0.7, 1.25) : dice.between(0.93, 1.05)),
      relief: isPebble ? 0.003 : -0.004,
    })
  }
  sward(sheet, 3500, () => middle + dice.pick([-1.45, -0.12, 1.2]) + dice.between(-0.14, 0.14))
  return sheet
}

/** A strip of flagstones under the walls, then granite setts. */
export function drawCobbles(): Sheet {
  const sheet = groundSheet('cobbles', 170, '#403d38')
  const kerb = sheet.height - 1.5
  for (let row = 0; row < 3; row++) course(sheet, kerb + row * 0.5, 0.5, 13, ['#a09a8e', '#98948c'], 0.001)
  for (let y = kerb - 0.15; y > -0.15; y -= 0.15)
    course(sheet, y, 0.15, 46, ['#7c7a76', '#737276', '#837b72', '#78746f'], 0.003)
  mottle(sheet, 90, ['#1c1a16', '#b4ac9c', '#38402a'], 0.12)
  return sheet
}
