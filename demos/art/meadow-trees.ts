// Trees, a wood and far hills.
import { GREENS, countrySheet } from './meadow'
import { type Point, type Sheet, ellipse, line, rect, shade } from './sheet'

const BARK = { color: '#54463a', relief: 0 }

/** A bough's worth of leaves: dark beneath and bright on top, as it is under any sky. `leaf` is a leaf's length. */
export function bough(sheet: Sheet, x: number, y: number, radius: number, color: string, leaf: number): void {
  const { dice } = sheet
  const tone = dice.between(0.76, 1.16)
  for (let i = 0; i < 6 * (radius / leaf) ** 2 * 1.4; i++) {
    const [turn, out] = [dice.between(0, 6.3), Math.sqrt(dice.next()) * dice.between(0.85, 1.12)]
    const rise = out * Math.sin(turn)
    const at: Point = [x + radius * out * Math.cos(turn), y + 0.7 * radius * rise]
    sheet.fill(ellipse(...at, leaf * dice.between(0.35, 0.6), leaf * 0.25, dice.between(0, 3)), {
      color: shade(color, tone * (0.9 + 0.32 * rise) * dice.between(0.88, 1.12)),
      relief: 0.04 * (1 - out * out) + dice.between(0, 0.008),
    })
  }
}

/** Boughs over the upper half of an ellipse, the highest first so that each lower one overlaps its shade. */
function crown(sheet: Sheet, [x, y]: Point, [across, up]: Point, radius: number, leaf: number, color: string): Point[] {
  const { dice } = sheet
  const count = Math.ceil((2.1 * across * up) / radius ** 2)
  const boughs = Array.from({ length: count }, (_, i): Point => {
    // Steps of the golden ratio leave no gap, so no bough floats free.
    const [turn, out] = [3.45 * ((i * 0.618) % 1) - 0.15, Math.sqrt((i + dice.next()) / count)]
    return [x + across * out * Math.cos(turn), y + up * out * Math.sin(turn)]
  }).sort((a, b) => b[1] - a[1])
  for (const at of boughs) bough(sheet, ...at, radius * dice.between(0.7, 1.2), color, leaf)
  return boughs
}

function trunk(sheet: Sheet, forkY: number): void {
  const x = sheet.width / 2
  const bole = `M${x - 0.6} 0Q${x - 0.2} 0.3 ${x - 0.26} ${forkY}H${x + 0.3}Q${x + 0.22} 0.3 ${x + 0.62} 0Z`
  sheet.fill(new Path2D(bole), BARK)
  for (const reach of [-2.9, -1.5, -0.2, 1.3, 2.8]) {
    const limb = line([x + reach * 0.05, forkY - 0.3])
    limb.quadraticCurveTo(x + reach * 0.3, forkY + 1.3, x + reach, forkY + 3.4 - Math.abs(reach) * 0.6)
    sheet.stroke(limb, 0.26 - Math.abs(reach) * 0.03, BARK)
  }
  for (let i = 0; i < 60; i++)
    sheet.stain(rect(x + sheet.dice.between(-0.4, 0.4), sheet.dice.between(0, forkY), 0.025, 0.6), '#1c140c44')
}

function oak(): Sheet {
  const sheet = countrySheet('oak', 80, 0.1)
  trunk(sheet, 1.9)
  crown(sheet, [4.5, 3.3], [3.4, 3.7], 0.74, 0.13, '#567434')
  return sheet
}

function willow(): Sheet {
  const sheet = countrySheet('willow', 100, 0.04)
  const { dice } = sheet
  trunk(sheet, 2.2)
  for (const [x, y] of crown(sheet, [4.5, 4.2], [3.4, 3.1], 0.55, 0.13, '#6c8a3a')) {
    for (let strand = 0; strand < 9; strand++) {
      const fromX = x + dice.between(-0.5, 0.5)
      const length = Math.min(y - 0.4, dice.between(0.8, 1.6 + 0.8 * Math.abs(x - 4.5)))
      const color = dice.pick(['#8ca646', '#7a9a40', '#a2b254', '#64863a'])
      for (let fall = 0; fall < length; fall += 0.07) {
        const leafX = fromX + (fromX - 4.5) * 0.06 * Math.sqrt(fall) + dice.between(-0.025, 0.025)
        sheet.fill(ellipse(leafX, y + 0.2 - fall, 0.015, 0.065, dice.between(-0.45, 0.45)), {
          color: shade(color, 1.1 - (0.3 * fall) / length),
          relief: 0.04,
        })
      }
    }
  }
  return sheet
}

function cypress(): Sheet {
  const sheet = countrySheet('cypress', 80, 0.15)
  sheet.box(0.76, 0, 0.18, 1, BARK)
  for (let y = 6.3; y > 0.5; y -= 0.035) {
    const girth = 0.62 * Math.sin(Math.PI * (y / 6.45) ** 0.62)
    bough(sheet, 0.85 + girth * sheet.dice.between(-0.8, 0.8), y, 0.09 + girth * 0.3, '#42663a', 0.085)
  }
  return sheet
}

function bush(): Sheet {
  const sheet = countrySheet('bush', 130, 0.08)
  crown(sheet, [1.3, 0.15], [0.95, 1.1], 0.26, 0.07, '#506f36')
  return sheet
}

function wood(): Sheet {
  const sheet = countrySheet('wood', 26)
  const { dice, width } = sheet
  for (const tallest of [9.5, 6, 2.6]) {
    for (let x = 4; x < width - 4; x += dice.between(2.2, 5)) {
      const tall = tallest * dice.between(0.55, 1.1) * Math.min(1, 0.3 + Math.min(x, width - x) / 12)
      crown(sheet, [x, 0.2], [dice.between(1.8, 2.8), tall], 0.85, 0.3, dice.pick(['#4a6c38', '#587838', '#3f6038']))
    }
  }
  return sheet
}

/** Hills that come down to nothing at both ends, with fields and hedges that follow their backs. */
function ridge(): Sheet {
  const sheet = Object.assign(countrySheet('ridge', 12), { grain: 0.02 })
  const { dice, width, height } = sheet
  const crestAt = (x: number): number =>
    height *
    Math.sin((Math.PI * x) / width) ** 0.8 *
    (0.68 + 0.18 * Math.sin(x * 0.047 + 1) + 0.07 * Math.sin(x * 0.115) + 0.012 * Math.sin(x * 0.4))
  const contour = (from: number, to: number, share: number): Point[] =>
    Array.from({ length: 61 }, (_, i): Point => {
      const x = Math.min(width, from + ((to - from) * i) / 60)
      return [x, crestAt(x) * share * (1 + 0.16 * (1 - share) * Math.sin(x * 0.08 + share * 17))]
    })
  for (let share = 1; share > 0.05; share -= 0.16) {
    for (let x = 0; x < width;) {
      const across = dice.between(14, 34)
      const top = contour(x, x + across, share)
      const color = shade(dice.pick([...GREENS, '#b0a85c']), dice.between(0.85, 1))
      sheet.fill(line([x - 6, 0], ...top, [x + across + 6, 0]), { color })
      for (const [atX, atY] of dice.chance(0.75) ? top : [])
        sheet.fill(ellipse(atX, atY, dice.between(0.15, dice.chance(0.08) ? 1 : 0.42)), { color: '#3a5834' })
      x += across - 0.1
    }
  }
  return sheet
}

export function drawTrees(): Sheet[] {
  return [oak(), willow(), cypress(), bush(), wood(), ridge()]
}
