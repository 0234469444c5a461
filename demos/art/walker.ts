// A walker in a raincoat, facing right: the far hand holds an umbrella, and the near one a torch.
import { sheetFor } from './furniture'
import { type Point, Sheet, ellipse, line, shade } from './sheet'
import { GAIT, SIZES } from './sizes'

const THIGH = 0.44
const SHIN = 0.43
const ANKLE_HEIGHT = 0.07
const COAT = '#d9a226'
const SKIN = '#d9a583'

/** The share of a walk's cycle for which a foot is on the ground. */
const STANCE = 0.6

interface Foot {
  ankle: Point
  /** Radians; positive lifts the toe. */
  pitch: number
}

/** On the ground a foot goes back as fast as the body goes on, so it never slides: heel down, roll, push off, swing. */
function footAt(phase: number): Foot {
  const reach = (GAIT.strideMeters * STANCE) / 2
  if (phase < STANCE) {
    const share = phase / STANCE
    const pushOff = Math.max(0, (share - 0.62) / 0.38) ** 2
    const heelStrike = Math.max(0, 1 - share / 0.2)
    return {
      ankle: [reach * (0.86 - 2 * share) + 0.06 * pushOff, ANKLE_HEIGHT + 0.12 * pushOff],
      pitch: 0.32 * heelStrike - 0.85 * pushOff,
    }
  }
  const share = (phase - STANCE) / (1 - STANCE)
  const eased = share * share * (3 - 2 * share)
  const from = -1.14 * reach + 0.06
  const lift = 0.12 * (1 - eased) + 0.07 * Math.sin(Math.PI * share)
  return { ankle: [from + (0.86 * reach - from) * eased, ANKLE_HEIGHT + lift], pitch: -0.85 + 1.17 * eased }
}

/** The knee that joins a hip to an ankle, bent forward. */
function kneeOf([hipX, hipY]: Point, [ankleX, ankleY]: Point): Point {
  const span = Math.min(Math.hypot(ankleX - hipX, ankleY - hipY), THIGH + SHIN - 1e-4)
  const bend = Math.acos((THIGH * THIGH + span * span - SHIN * SHIN) / (2 * THIGH * span))
  const turn = Math.atan2(ankleY - hipY, ankleX - hipX) + bend
  return [hipX + THIGH * Math.cos(turn), hipY + THIGH * Math.sin(turn)]
}

function drawLeg(sheet: Sheet, hip: Point, { ankle, pitch }: Foot, tone: number): void {
  const knee = kneeOf(hip, ankle)
  const trousers = { color: shade('#3c465c', tone), relief: 0.02 * tone }
  const boot = { color: shade('#4a3226', tone), relief: 0.025 * tone }
  sheet.stroke(line(hip, knee), 0.15, trousers)
  sheet.stroke(line(knee, ankle), 0.105, trousers)
  sheet.stroke(line([(knee[0] + 2 * ankle[0]) / 3, (knee[1] + 2 * ankle[1]) / 3], ankle), 0.105, boot)
  const along = (x: number, y: number): Point => [
    ankle[0] + x * Math.cos(pitch) - y * Math.sin(pitch),
    ankle[1] + x * Math.sin(pitch) + y * Math.cos(pitch),
  ]
  sheet.fill(
    line(along(-0.06, 0.03), along(-0.065, -0.07), along(0.19, -0.07), along(0.18, -0.025), along(0.05, 0.03)),
    boot,
  )
}

function drawCoat(sheet: Sheet, hemBack: number, hemFront: number): void {
  const coat = new Path2D(
    `M-0.06 0.6C-0.16 0.56 -0.15 0.35 -0.115 0.16C-0.15 0 ${hemBack + 0.03} -0.15 ${hemBack} -0.3` +
      `Q0 -0.36 ${hemFront} -0.29C${hemFront - 0.03} -0.12 0.13 0.02 0.11 0.16C0.16 0.34 0.15 0.5 0.08 0.59Z`,
  )
  sheet.fill(coat, { color: COAT, relief: 0.04 })
  for (const share of [0.25, 0.55, 0.8]) {
    const fold = line([-0.1 + 0.2 * share, 0.1], [hemBack + (hemFront - hemBack) * share, -0.3])
    sheet.stroke(fold, 0.014, { color: shade(COAT, 0.8), relief: 0.03 })
  }
  sheet.stroke(line([-0.105, 0.16], [0.1, 0.15]), 0.042, { color: shade(COAT, 0.66), relief: 0.05 })
}

function drawHead(sheet: Sheet, flutter: number): void {
  sheet.stroke(line([0.02, 0.6], [0.03, 0.68]), 0.08, { color: SKIN })
  sheet.fill(ellipse(0.04, 0.745, 0.088, 0.105), { color: SKIN, relief: 0.02 })
  sheet.fill(line([0.12, 0.76], [0.145, 0.72], [0.115, 0.71]), { color: SKIN })
  sheet.fill(
    new Path2D(
      'M0.125 0.79C0.12 0.89 -0.09 0.9 -0.085 0.74C-0.09 0.68 -0.1 0.65 -0.02 0.65C0.03 0.68 0.03 0.77 0.125 0.79Z',
    ),
    { color: '#4a2c1c', relief: 0.03 },
  )
  sheet.fill(ellipse(0.095, 0.756, 0.008), { color: '#2a1c14' })
  const scarf = { color: '#2c6c74', relief: 0.06 }
  sheet.stroke(line([-0.045, 0.615], [0.075, 0.59]), 0.075, scarf)
  sheet.stroke(line([-0.06, 0.6], [-0.15, 0.52 + flutter], [-0.19 - flutter, 0.38 + flutter]), 0.055, scarf)
}

function drawArm(sheet: Sheet, elbow: Point, hand: Point, tone: number): void {
  sheet.fill(ellipse(hand[0] + 0.045, hand[1], 0.04), { color: shade(SKIN, tone), relief: 0.06 })
  sheet.stroke(line([0, 0.5], elbow, [hand[0] - 0.03, hand[1] - 0.005]), 0.092, {
    color: shade(COAT, tone),
    relief: tone > 0.9 ? 0.065 : 0.01,
  })
}

function drawFrame(name: string, near: Foot, far: Foot, hipY: number): Sheet {
  const sheet = Object.assign(new Sheet(name, ...SIZES.walker, 165), { puff: 0.07, grain: 0.02 })
  const hip: Point = [0, hipY]
  const knees = [near, far].map(({ ankle }) => kneeOf(hip, ankle)[0])
  sheet.at(sheet.width / 2, 0, () => {
    sheet.at(0, hipY, () => drawArm(sheet, [0.1, 0.27], [0.14, 0.44], 0.78))
    drawLeg(sheet, hip, far, 0.72)
    drawLeg(sheet, hip, near, 1)
    sheet.at(0, hipY, () => {
      drawCoat(sheet, Math.min(-0.17, Math.min(...knees) * 0.7 - 0.13), Math.max(0.15, Math.max(...knees) * 0.75 + 0.1))
      drawHead(sheet, (hipY - 0.9) * 1.5)
      sheet.stroke(line([0.26, 0.135], [0.4, 0.105]), 0.042, { color: '#2a2c30', relief: 0.06 })
      sheet.stroke(line([0.4, 0.105], [0.42, 0.1]), 0.06, { color: '#b8bcc0', relief: 0.06 })
      drawArm(sheet, [0.01, 0.22], [0.24, 0.135], 0.94)
    })
  })
  return sheet
}

/** Its handle is at the bottom centre. The rim is 0.68 m up. */
function drawUmbrella(): Sheet {
  const sheet = Object.assign(sheetFor('umbrella', 170, 0.1), { grain: 0.015 })
  sheet.at(sheet.width / 2, 0, () => {
    sheet.stroke(line([0, 0.03], [0, 0.99]), 0.016, { color: '#2a2624' })
    const ribs = [-0.58, -0.42, -0.15, 0.15, 0.42, 0.58]
    for (let i = 0; i < ribs.length - 1; i++) {
      const [left, right] = [ribs[i], ribs[i + 1]]
      const gore = new Path2D(
        `M0 0.95Q${left * 0.82} 0.94 ${left} 0.66Q${(left + right) / 2} 0.715 ${right} 0.66Q${right * 0.82} 0.94 0 0.95`,
      )
      sheet.fill(gore, { color: shade('#c8262a', i % 2 ? 0.88 : 1), relief: 0.012 })
      sheet.stroke(gore, 0.007, { color: '#8a181c', relief: 0.018 })
    }
  })
  return sheet
}

/** The frames `walk-0` onward, `stand` and `umbrella`. */
export function drawWalker(): Sheet[] {
  const walk = Array.from({ length: GAIT.frames }, (_, i) => {
    const phase = i / GAIT.frames
    // The body is highest as it passes over a planted foot.
    const hipY = 0.905 + 0.022 * Math.cos(4 * Math.PI * (phase - 0.28))
    return drawFrame(`walk-${i}`, footAt(phase), footAt((phase + 0.5) % 1), hipY)
  })
  const stand = drawFrame(
    'stand',
    { ankle: [0.07, ANKLE_HEIGHT], pitch: 0 },
    { ankle: [-0.11, ANKLE_HEIGHT], pitch: 0 },
    0.925,
  )
  return [...walk, stand, drawUmbrella()]
}
