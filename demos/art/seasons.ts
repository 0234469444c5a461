// A tree for all seasons: bare boughs, and three layers of pale leaves that a scenario tints and fades.
import { SEASONAL_TREE } from './sizes'
import { type Point, Sheet, ellipse, line, shade } from './sheet'

const PIXELS_PER_METER = 100
const LITTER_COLORS = ['#e8a02c', '#d0601c', '#b83820']

function treeSheet(name: string): Sheet {
  return new Sheet(name, SEASONAL_TREE.width, SEASONAL_TREE.height, PIXELS_PER_METER)
}

function grow(sheet: Sheet, [x, y]: Point, turn: number, length: number, width: number, twigs: Point[]): void {
  const { dice } = sheet
  const end: Point = [x + length * Math.cos(turn), y + length * Math.sin(turn)]
  if (Math.abs(end[0] - sheet.width / 2) > sheet.width / 2 - 0.45 || end[1] > sheet.height - 0.4) return
  const limb = line([x, y])
  limb.quadraticCurveTo((x + end[0]) / 2 + dice.between(-0.12, 0.12) * length, (y + end[1]) / 2, ...end)
  sheet.stroke(limb, width, { color: '#54443a', relief: 0 })
  if (width < 0.09) twigs.push(end)
  if (width < 0.016) return
  for (const side of width > 0.2 || dice.chance(0.3) ? [-1, 0, 1] : [-1, 1]) {
    const next = turn + side * dice.between(0.4, 0.9) + 0.1 * (Math.PI / 2 - turn)
    grow(
      sheet,
      end,
      next,
      Math.min(side ? 1.05 : 1.5, length * dice.between(0.62, 0.9)),
      width * dice.between(0.56, 0.68),
      twigs,
    )
  }
}

function spray(sheet: Sheet, [x, y]: Point): void {
  const { dice } = sheet
  const tone = dice.between(0.72, 1) * (0.72 + (0.28 * y) / sheet.height)
  for (let i = 0; i < 34; i++) {
    const [out, turn] = [Math.sqrt(dice.next()), dice.between(0, 2 * Math.PI)]
    const [leafX, leafY] = [x + 0.34 * out * Math.cos(turn), y + 0.25 * out * Math.sin(turn)]
    sheet.fill(ellipse(leafX, leafY, dice.between(0.04, 0.07), 0.03, dice.between(0, 3)), {
      color: shade('#ffffff', tone * dice.between(0.85, 1.1)),
      relief: 0.05 * (1 - out * out) + dice.between(0, 0.015),
    })
  }
}

/** The wind draws its litter with the frames whose names begin so. */
function litter(color: string, i: number): Sheet {
  const sheet = new Sheet(`litter-${i}`, 0.12, 0.12, 200)
  sheet.fill(ellipse(0.06, 0.06, 0.056, 0.032, 0.7), { color })
  return sheet
}

export function drawSeasonalTree(): Sheet[] {
  const boughs = Object.assign(treeSheet('boughs'), { puff: 0.06 })
  const twigs: Point[] = []
  grow(boughs, [boughs.width / 2, 0], Math.PI / 2, 2.3, 0.3, twigs)
  const layers = SEASONAL_TREE.layers.map(treeSheet)
  for (const twig of twigs) spray(boughs.dice.pick(layers), twig)
  return [boughs, ...layers, ...LITTER_COLORS.map(litter)]
}
