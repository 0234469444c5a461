// A lamp's falloff summed along the eye's way, in closed form. Has a twin in shaders/lib/glow.glsl.
import { acos, atan2, cos, sin } from '../math/portable'
import { clamp, length2 } from '../math/scalar'
import { EASE_FROM_RANGE_SHARE, SMOOTH_GAIN, type Source, beamShare } from './light'
import type { Way } from './shadow'

/** A beam is summed in this many slices, each exact for the falloff and taken at its middle for the beam's edge. */
export const GLOW_SLICES = 4

const FROM = EASE_FROM_RANGE_SHARE * EASE_FROM_RANGE_SHARE
const CUBE = (1 - FROM) * (1 - FROM) * (1 - FROM)

/** The easing toward the range, as a cubic in the square of the share of the range. */
export const EASE_TERMS = [(1 - 3 * FROM) / CUBE, (6 * FROM) / CUBE, (-3 * (1 + FROM)) / CUBE, 2 / CUBE]

function easedSum(along: number, gapSquared: number): number {
  const squared = along * along
  const second = squared / 3 + gapSquared
  const third = (squared * squared) / 5 + (2 * gapSquared * squared) / 3 + gapSquared * gapSquared
  return along * (EASE_TERMS[1] + EASE_TERMS[2] * second + EASE_TERMS[3] * third)
}

/** The sum from the nearest point to where the way is seen at an angle from the source. Lengths are in ranges. */
function sumTo(angle: number, gap: number, isSmooth: boolean): number {
  const turn = Math.abs(angle)
  const along = (gap * sin(turn)) / cos(turn)
  const left = 1 - gap * gap
  if (isSmooth) {
    const squared = along * along
    return Math.sign(angle) * SMOOTH_GAIN * along * (left * left - (2 * left * squared) / 3 + (squared * squared) / 5)
  }
  const easeFrom = Math.sqrt(Math.max(FROM - gap * gap, 0))
  if (along <= easeFrom) return angle / gap
  const turnFrom = atan2(easeFrom, gap)
  const eased = easedSum(along, gap * gap) - easedSum(easeFrom, gap * gap)
  return Math.sign(angle) * ((turnFrom + EASE_TERMS[0] * (turn - turnFrom)) / gap + eased)
}

/** In lux metres. Exact for a bulb that shines all round; a line counts as a bulb at its middle. */
export function luxAlong(source: Source, way: Way): number {
  const { range, isSmooth } = source
  const length = Math.sqrt(way.alongX * way.alongX + way.alongY * way.alongY + way.alongZ * way.alongZ + 1e-12)
  const past =
    ((way.x - source.x) * way.alongX + (way.y - source.y) * way.alongY + (way.z - source.z) * way.alongZ) / length
  const offX = way.x - source.x - (way.alongX * past) / length
  const offY = way.y - source.y - (way.alongY * past) / length
  const offZ = way.z - source.z - (way.alongZ * past) / length
  const offSquared = offX * offX + offY * offY + offZ * offZ
  const gap = Math.sqrt(offSquared + source.radius * source.radius) / range
  if (gap >= 1) return 0
  const halfChord = Math.sqrt(1 - gap * gap)
  const first = atan2(clamp(past / range, -halfChord, halfChord), gap)
  const last = atan2(clamp((past + length) / range, -halfChord, halfChord), gap)
  let sum = source.roundCandela * (sumTo(last, gap, isSmooth) - sumTo(first, gap, isSmooth))

  // Only the angles inside the cone are sliced, so a thin beam is as smooth as a wide one.
  const aimOut = (source.aimX * offX + source.aimY * offY + source.aimZ * offZ) / Math.sqrt(offSquared + 1e-9)
  const aimAlong = (source.aimX * way.alongX + source.aimY * way.alongY + source.aimZ * way.alongZ) / length
  const alignment = length2(aimOut, aimAlong)
  if (source.beamCandela === 0 || alignment <= source.cosOuter + 1e-6) return sum / range
  const middle = atan2(aimAlong, aimOut)
  const opening = acos(source.cosOuter / alignment)
  const from = Math.max(first, middle - opening)
  const slice = (Math.min(last, middle + opening) - from) / GLOW_SLICES
  for (let i = 0; i < GLOW_SLICES && slice > 0; i++) {
    const at = from + i * slice
    const share = beamShare(source, alignment * cos(at + slice / 2 - middle))
    sum += source.beamCandela * share * (sumTo(at + slice, gap, isSmooth) - sumTo(at, gap, isSmooth))
  }
  return sum / range
}
