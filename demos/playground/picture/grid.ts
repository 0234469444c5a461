// A grid in metres on the plane z = 0, and on the ground before that. From above, it is all on the ground.
import type { Lens } from '../../../src/inspect/lens'
import type { Overlay } from '../../../src/inspect/overlay'
import type { Point } from '../../../src/math/polygon'
import type { Vector } from '../../../src/world/types'

const LEAST_GAP_PIXELS = 56
const LEAST_LABEL_GAP = 16

interface Rule {
  line: Point[]
  label: string
  labelAt: Point
}

/** 1, 2 or 5 times a power of ten. */
export function gridStep({ pixelsPerMeter }: Lens): number {
  const least = LEAST_GAP_PIXELS / pixelsPerMeter
  const decade = 10 ** Math.floor(Math.log10(least))
  return decade * ([1, 2, 5].find((times) => times * decade >= least) ?? 10)
}

/** What the pointer gives is rounded to a tenth of the grid or less, so that the text gets short numbers. */
export function snap(lens: Lens, meters: number): number {
  const step = 10 ** Math.floor(Math.log10(gridStep(lens) / 10) + 1e-9)
  return Number((Math.round(meters / step) * step).toFixed(4))
}

function multiples(step: number, from: number, to: number): number[] {
  const first = Math.ceil(from / step)
  const length = Math.max(0, Math.min(200, Math.floor(to / step) - first + 1))
  return Array.from({ length }, (_, i) => Number(((first + i) * step).toFixed(4)))
}

function across(lens: Lens, down: number, label: string): Rule {
  const line: Point[] = [
    [0, down],
    [lens.width, down],
  ]
  return { line, label, labelAt: [5, down - 4] }
}

function rulesFromAbove(lens: Lens): Rule[] {
  const step = gridStep(lens)
  const [far, near] = [lens.onGround([0, 0]), lens.onGround([lens.width, lens.height])] as Vector[]
  const uprights = multiples(step, far.x, near.x).map((x): Rule => {
    const line = [far, near].map((end) => lens.toPixel({ ...end, x }))
    return { line, label: `x ${x}`, labelAt: [line[0][0] + 4, 13] }
  })
  const depths = multiples(step, far.z, near.z).map((z) => across(lens, lens.toPixel({ ...far, z })[1], `z ${z}`))
  return [...uprights, ...depths]
}

function rulesOf(lens: Lens): Rule[] {
  const step = gridStep(lens)
  const [topLeft, bottomRight] = [lens.atDepth([0, 0], 0), lens.atDepth([lens.width, lens.height], 0)]
  const foot = lens.onOpenGround([0, lens.height])
  const bottom = foot?.y ?? bottomRight.y
  const uprights = multiples(step, topLeft.x, bottomRight.x).map((x): Rule => {
    const corners = [{ x, y: topLeft.y, z: 0 }, { x, y: bottom, z: 0 }, ...(foot ? [{ ...foot, x }] : [])]
    const line = corners.map((corner) => lens.toPixel(corner))
    return { line, label: `x ${x}`, labelAt: [line[0][0] + 4, 13] }
  })
  const downOf = (y: number, z: number): number => lens.toPixel({ x: 0, y, z })[1]
  const levels = multiples(step, bottom - 1e-6, topLeft.y).map((y) => across(lens, downOf(y, 0), `y ${y}`))
  const depths = multiples(step, step / 2, foot?.z ?? 0).map((z) => across(lens, downOf(bottom, z), `z ${z}`))
  return [...uprights, ...levels.reverse(), ...depths]
}

export function drawGrid(overlay: Overlay, lens: Lens): void {
  const { context } = overlay
  const rules = lens.isFromAbove ? rulesFromAbove(lens) : rulesOf(lens)
  overlay.trace(rules.map(({ line }) => line))
  Object.assign(context, { strokeStyle: '#ffffff1c', lineWidth: 1 }).stroke()
  Object.assign(context, {
    font: '10px system-ui, sans-serif',
    fillStyle: '#ffffffc0',
    strokeStyle: '#0008',
    lineWidth: 2.5,
  })
  let last: Point = [-Infinity, 0]
  for (const { label, labelAt } of rules) {
    const isInCorner = labelAt[0] < 40 && labelAt[1] < 26
    if (isInCorner || Math.hypot(labelAt[0] - last[0], labelAt[1] - last[1]) < LEAST_LABEL_GAP) continue
    context.strokeText(label, ...labelAt)
    context.fillText(label, ...labelAt)
    last = labelAt
  }
}
