// A pale retriever, facing right. Its coat is light so that it plainly darkens as it soaks.
import { COUNTRY_SIZES, TROT } from './meadow-pieces'
import { type Point, Sheet, ellipse, line, shade } from './sheet'

const COAT = '#c8a878'

/** `phase` is undefined when it stands. A hock bends back, and a wrist forward. */
function leg(sheet: Sheet, x: number, phase: number | undefined, isHind: boolean, tone: number): void {
  const turn = 2 * Math.PI * (phase ?? 0)
  const reach = phase === undefined ? 0.3 * (tone - 0.9) : 0.15 * Math.cos(turn)
  const lift = phase === undefined ? 0 : 0.07 * Math.max(0, -Math.sin(turn))
  const paw: Point = [x + reach - (isHind ? 0.04 : 0), 0.025 + lift]
  const knee: Point = [x + reach * 0.5 + (isHind ? 0.04 : -0.01), 0.29]
  const joint: Point = [x + reach * 0.8 + (isHind ? -0.07 : lift * 0.7), 0.15 + lift * 0.7]
  const paint = { color: shade(COAT, tone), relief: 0.02 * tone }
  sheet.stroke(line([x, 0.42], knee), isHind ? 0.135 : 0.09, paint)
  sheet.stroke(line(knee, joint), 0.064, paint)
  sheet.stroke(line(joint, paw, [paw[0] + 0.035, paw[1]]), 0.046, paint)
}

function drawFrame(name: string, phase?: number): Sheet {
  const sheet = Object.assign(new Sheet(name, ...COUNTRY_SIZES.dog, 220), { puff: 0.05, grain: 0.03 })
  const other = phase === undefined ? undefined : phase + 0.5
  const wag = 0.04 * Math.sin(4 * Math.PI * (phase ?? 0))
  leg(sheet, 0.33, phase, true, 0.76)
  leg(sheet, 0.73, other, false, 0.76)
  const tail = `M0.3 0.52Q0.14 0.5 0.05 ${0.64 + wag}Q0.06 ${0.42 + wag} 0.28 0.44Z`
  const body =
    'M0.25 0.46Q0.26 0.55 0.4 0.54L0.68 0.55L0.82 0.7L0.93 0.6Q0.86 0.5 0.84 0.4Q0.76 0.24 0.56 0.31L0.3 0.37Z'
  const head = 'M0.8 0.66Q0.84 0.76 0.94 0.735L0.985 0.685L1.08 0.665Q1.09 0.6 1.02 0.595L0.88 0.58Z'
  for (const part of [tail, body, head]) sheet.fill(new Path2D(part), { color: COAT, relief: 0.02 })
  leg(sheet, 0.33, other, true, 1)
  leg(sheet, 0.73, phase, false, 1)
  sheet.stain(ellipse(0.5, 0.56, 0.3, 0.07), '#b8843c44')
  sheet.stroke(line([0.77, 0.625], [0.875, 0.54]), 0.028, { color: '#c02c28', relief: 0.03 })
  sheet.fill(ellipse(0.862, 0.655, 0.04, 0.07, wag * 4 - 0.15), { color: shade(COAT, 0.72), relief: 0.035 })
  sheet.fill(ellipse(1.074, 0.655, 0.018, 0.015), { color: '#201814' })
  sheet.fill(ellipse(0.955, 0.688, 0.009), { color: '#201814' })
  return sheet
}

/** The frames `dog` and `trot-0` onward. */
export function drawDog(): Sheet[] {
  return [drawFrame('dog'), ...Array.from({ length: TROT.frames }, (_, i) => drawFrame(`trot-${i}`, i / TROT.frames))]
}
