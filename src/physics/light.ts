// Each function here has a twin in shaders/lib/light.glsl.
import { atan2 } from '../math/portable'
import { clamp, smoothstep } from '../math/scalar'

/** A bulb's beam fades between two angles, and an area's follows the cosine. A distant source is as strong everywhere. */
export const SOURCE_KINDS = { bulb: 0, area: 1, distant: 2, line: 3 } as const

/** Every shape of light in one form: a glow all round, plus a beam about an aim. */
export interface Source {
  kind: number
  x: number
  y: number
  z: number
  range: number
  radius: number
  isSmooth: boolean
  /** For a distant source, its lux. */
  roundCandela: number
  beamCandela: number
  /** For a line, the way from its middle to one end. */
  aimX: number
  aimY: number
  aimZ: number
  cosOuter: number
  cosInner: number
}

/** Light follows the inverse square out to this share of its range, then eases to nothing. */
export const EASE_FROM_RANGE_SHARE = 0.6

/** Makes the smooth falloff equal the inverse square at a third of the range. */
export const SMOOTH_GAIN = 729 / 64

/** For its shadows, a distant source stands this far from each point. The sun is half a degree wide there. */
export const SUN_DISTANCE = 100
export const SUN_RADIUS = 0.44

/** A line's shadows are as soft as those of a bulb with this share of its half length added to its radius. */
export const LINE_SOFTNESS = 0.3

/** Lux for each candela. `squared` has the source's radius added, which is exact on the axis of a glowing disc. */
function falloff({ range, isSmooth }: Source, squared: number): number {
  const reach = squared / (range * range)
  if (reach >= 1) return 0
  if (isSmooth) return (SMOOTH_GAIN * (1 - reach) * (1 - reach)) / (range * range)
  return (1 - smoothstep(EASE_FROM_RANGE_SHARE * EASE_FROM_RANGE_SHARE, 1, reach)) / squared
}

/** `cosine` is between the aim and the way the light travels. */
export function beamShare(source: Source, cosine: number): number {
  return source.kind === SOURCE_KINDS.area ? Math.max(0, cosine) : smoothstep(source.cosOuter, source.cosInner, cosine)
}

/** Where along a line the nearest point to a place is, from -1 to 1 between its ends and beyond them outside. */
export function shareAlongLine({ aimX, aimY }: Source, dx: number, dy: number): number {
  return (dx * aimX + dy * aimY) / (aimX * aimX + aimY * aimY)
}

/** The inverse square summed along the line, eased by the distance to its nearest point. */
function lineLux(source: Source, dx: number, dy: number, squared: number): number {
  const halfSquared = source.aimX * source.aimX + source.aimY * source.aimY
  const along = shareAlongLine(source, dx, dy)
  const past = along - clamp(along, -1, 1)
  const acrossSquared = Math.max(squared - along * along * halfSquared, 1e-8)
  const nearest = acrossSquared + past * past * halfSquared
  const lux = source.roundCandela * falloff(source, nearest)
  if (lux === 0 || source.isSmooth) return lux
  const span = 2 * Math.sqrt(halfSquared * acrossSquared)
  return (lux * nearest * atan2(span, squared - halfSquared)) / span
}

/** Lux on a surface at a point that faces the source, with nothing in the way. */
export function faceOnLux(source: Source, x: number, y: number, z: number): number {
  if (source.kind === SOURCE_KINDS.distant) return source.roundCandela
  const dx = x - source.x
  const dy = y - source.y
  const dz = z - source.z
  const squared = dx * dx + dy * dy + dz * dz
  const softened = squared + source.radius * source.radius
  if (source.kind === SOURCE_KINDS.line) return lineLux(source, dx, dy, softened)
  const perCandela = falloff(source, softened)
  if (perCandela === 0 || source.beamCandela === 0) return source.roundCandela * perCandela
  const cosine = (dx * source.aimX + dy * source.aimY + dz * source.aimZ) / Math.sqrt(squared + 1e-9)
  return (source.roundCandela + source.beamCandela * beamShare(source, cosine)) * perCandela
}
