// Conifers, a dead tree, and what grows and lies beneath them.
import { scenerySheet } from './scenery-sheet'
import { type Point, type Sheet, ellipse, line, rect, shade } from './sheet'

const NEEDLES = '#3a5a40'
const BARK = '#51463c'

/** A bough droops from the trunk and lifts at its tip, and twigs hang from it all along. */
function bough(sheet: Sheet, x: number, y: number, reach: number, twig: number): void {
  const { dice } = sheet
  const span = Math.abs(reach)
  const twigs = new Path2D()
  for (let out = 0; out < span; out += twig * 0.7) {
    const share = out / span
    const [fromX, fromY] = [x + reach * share, y - span * share * (0.62 - 0.36 * share)]
    const hang = (0.07 + 0.42 * span * (1.02 - share)) * dice.between(0.3, 1)
    twigs.moveTo(fromX, fromY + twig)
    twigs.lineTo(fromX + Math.sign(reach) * hang * dice.between(0, 0.8), fromY - hang)
  }
  sheet.stroke(twigs, twig, { color: shade(NEEDLES, dice.between(0.65, 1.3)), relief: dice.between(0, 0.04) })
}

function spruceAt(sheet: Sheet, x: number, height: number, radius: number): void {
  const { dice } = sheet
  const twig = Math.max(0.03, 1.4 / sheet.pixelsPerMeter)
  sheet.fill(line([x - height * 0.016, 0], [x + height * 0.016, 0], [x, height]), { color: BARK })
  for (let y = height * 0.17; y < height * 0.985; y += dice.between(0.008, 0.032) * height) {
    const reach = (radius * (height - y)) / (height * 0.83)
    for (const way of [-1, 1, -0.5, 0.5])
      bough(sheet, x, y + height * dice.between(-0.012, 0.012), way * reach * dice.between(0.45, 1), twig)
  }
}

export function drawSpruces(): Sheet[] {
  const singles = (['spruce', 'youngSpruce'] as const).map((piece) => {
    const sheet = scenerySheet(piece, 75)
    spruceAt(sheet, sheet.width / 2, sheet.height, sheet.width / 2 - 0.15)
    return sheet
  })
  const wood = scenerySheet('treeLine', 20)
  for (let x = 2; x < wood.width - 2; x += wood.dice.between(0.3, 1.3)) {
    const height = wood.height * wood.dice.between(0.5, 1) * (0.15 + 0.85 * Math.sin((Math.PI * x) / wood.width) ** 0.7)
    spruceAt(wood, x, height, height * 0.22)
  }
  return [...singles, wood]
}

function crookedLimb(sheet: Sheet, [x, y]: Point, turn: number, width: number): void {
  const { dice } = sheet
  for (let sinceFork = 0; width > 0.009; width *= 0.925, sinceFork++) {
    const length = 0.05 + 0.42 * Math.sqrt(width)
    const end: Point = [x + length * Math.cos(turn), y + length * Math.sin(turn)]
    // Limbs dwindle toward the rim of a round crown, so that none reaches the sheet's edge.
    const out = Math.hypot(end[0] / sheet.width - 0.5, Math.max(0, end[1] / sheet.height - 0.5))
    width = Math.min(width, 1.3 * (0.5 - out))
    if (width <= 0) return
    sheet.stroke(line([x, y], end), width, { color: shade(BARK, dice.between(0.92, 1.05)) })
    ;[x, y] = end
    turn += dice.between(-1, 1) * (width > 0.3 ? 0.13 : 0.32) + 0.05 * (Math.PI / 2 - turn)
    if (y < 2 || sinceFork < 2 || !dice.chance(0.56)) continue
    const side = dice.pick([-1, 1])
    crookedLimb(sheet, end, turn + side * dice.between(0.6, 1.1), width * dice.between(0.5, 0.8))
    turn -= side * 0.2
    sinceFork = 0
  }
}

export function drawDeadTree(): Sheet {
  const sheet = scenerySheet('deadTree', 90, 0.1)
  const x = sheet.width / 2
  sheet.fill(new Path2D(`M${x - 0.7} 0Q${x - 0.3} 0.2 ${x - 0.26} 1H${x + 0.26}Q${x + 0.3} 0.2 ${x + 0.75} 0`), {
    color: BARK,
  })
  crookedLimb(sheet, [x, 0], Math.PI / 2, 0.72)
  return sheet
}

/** Fills an upright spindle with small leaves, each at the relief of its place on it. */
export function foliage(sheet: Sheet, bottom: number, radiusAt: (share: number) => number, leaf: number): void {
  const { dice, width, height } = sheet
  for (let i = 0; i < (1.7 * width * height) / (leaf * leaf); i++) {
    const [share, across] = [dice.next(), dice.between(-1, 1)]
    const y = bottom + share * (height - bottom - 2 * leaf)
    const tuft = Math.sin(y * 5 + 4 * across) * Math.sin(y * 2.3 - 5 * across)
    sheet.fill(ellipse(width / 2 + across * radiusAt(share), y, leaf * 0.45, leaf, -0.5 * across * dice.next()), {
      color: shade('#466238', dice.between(0.7, 1.2) + 0.2 * tuft),
      relief: 0.16 * Math.sqrt(1 - across * across) + 0.02 * tuft + dice.between(0, 0.015),
    })
  }
}

export function drawCypress(): Sheet {
  const sheet = scenerySheet('cypress', 70)
  sheet.box(sheet.width / 2 - 0.09, 0, 0.18, 1, { color: BARK })
  foliage(sheet, 0.6, (share) => 0.72 * Math.sin(Math.PI * (0.03 + 0.97 * share) ** 0.55) ** 0.8, 0.09)
  return sheet
}

export function drawSedge(): Sheet {
  const sheet = scenerySheet('sedge', 190)
  const { dice, width, height } = sheet
  for (let tuft = 0; tuft < 9; tuft++) {
    const middle = dice.between(0.45, width - 0.45)
    const tallest = height * dice.between(0.35, 0.95)
    for (let i = 0; i < 26; i++) {
      const [x, tall, lean] = [
        middle + dice.between(-0.1, 0.1),
        tallest * dice.between(0.4, 1),
        dice.between(-0.4, 0.4),
      ]
      const tip = `${x + lean * tall} ${tall}`
      const blade = new Path2D(`M${x - 0.008} 0Q${x} ${tall * 0.7} ${tip}Q${x + 0.012} ${tall * 0.7} ${x + 0.01} 0`)
      sheet.fill(blade, { color: shade(dice.pick(['#6c7c44', '#8c8650', '#52683c']), dice.between(0.7, 1.2)) })
    }
  }
  return sheet
}

export function drawBoulders(): Sheet {
  const sheet = scenerySheet('boulders', 110, 0.09)
  const { dice } = sheet
  for (const [x, radius] of [
    [1.3, 0.95],
    [2.3, 0.55],
    [0.5, 0.42],
    [1.8, 0.3],
  ]) {
    const corners = Array.from({ length: 8 }, (_, i): Point => {
      const out = radius * dice.between(0.82, 1.08)
      return [x + out * Math.cos((Math.PI * i) / 7), 0.9 * out * Math.sin((Math.PI * i) / 7)]
    })
    const boss: Point = [x + radius * dice.between(-0.3, 0.3), radius * 0.45]
    sheet.fill(line(...corners), { color: '#686a68', relief: 0 })
    for (let i = 1; i < corners.length; i++)
      sheet.fill(line(boss, corners[i - 1], corners[i]), { color: shade('#7c7e7a', dice.between(0.8, 1.2)) })
  }
  for (let i = 0; i < 70; i++)
    sheet.blot(dice.between(0, 3), dice.next(), dice.between(0.04, 0.25), dice.pick(['#4a5c34', '#24262a']), 0.4)
  sheet.stain(rect(0, 0, 3, 0.3), sheet.vertical(0, 0.3, '#10140eaa', '#10140e00'))
  return sheet
}
