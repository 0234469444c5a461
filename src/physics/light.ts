// Each function here has a twin in shaders/lib/light.glsl.
import { clamp, length3, smoothstep } from '../math/scalar'

/**
 * Every shape of light in one form: a glow all round, plus a beam about an aim.
 * A cone's beam fades between two angles. An area's beam follows the cosine.
 */
export interface Source {
  x: number
  y: number
  z: number
  range: number
  radius: number
  roundCandela: number
  beamCandela: number
  aimX: number
  aimY: number
  aimZ: number
  cosOuter: number
  cosInner: number
  isArea: boolean
}

/** All points within `radius` of the segment that starts at x, y, z and runs along the axis. */
export interface Capsule {
  x: number
  y: number
  z: number
  axisX: number
  axisY: number
  radius: number
}

/** Light follows the inverse square out to this share of its range, then eases to nothing. */
export const EASE_FROM_RANGE_SHARE = 0.6

/** The least half-width of a penumbra, in metres, so that no shadow edge is a staircase. */
export const SHARPEST_PENUMBRA = 0.015

/** For its shadows, the sun is a source half a degree wide at this distance from each point. */
export const SUN_DISTANCE = 100
export const SUN_RADIUS = 0.44

/** Lux on a surface at a point that faces the source, with nothing in the way. */
export function faceOnLux(source: Source, x: number, y: number, z: number): number {
  const dx = x - source.x
  const dy = y - source.y
  const dz = z - source.z
  const squared = dx * dx + dy * dy + dz * dz
  const reach = squared / (source.range * source.range)
  if (reach >= 1) return 0
  const cosine = (dx * source.aimX + dy * source.aimY + dz * source.aimZ) / Math.sqrt(squared + 1e-9)
  const beam = source.isArea ? Math.max(0, cosine) : smoothstep(source.cosOuter, source.cosInner, cosine)
  const ease = 1 - smoothstep(EASE_FROM_RANGE_SHARE * EASE_FROM_RANGE_SHARE, 1, reach)
  // Adding the radius is exact on the axis of a glowing disc, and keeps the centre finite.
  return ((source.roundCandela + source.beamCandela * beam) * ease) / (squared + source.radius * source.radius)
}

/** How far a point is outside a capsule; negative inside. */
export function capsuleDistance(capsule: Capsule, x: number, y: number, z: number): number {
  const { axisX, axisY } = capsule
  const dx = x - capsule.x
  const dy = y - capsule.y
  const along = clamp((dx * axisX + dy * axisY) / (axisX * axisX + axisY * axisY + 1e-9), 0, 1)
  return length3(dx - axisX * along, dy - axisY * along, z - capsule.z) - capsule.radius
}

/**
 * The share of a source that a point sees past a capsule, from the nearest approach of the way to the source
 * and the capsule's axis. The source looks wider from the point the nearer to it that approach is.
 */
export function capsuleVisibility(capsule: Capsule, source: Source, x: number, y: number, z: number): number {
  const { axisX, axisY, radius } = capsule
  const wayX = source.x - x
  const wayY = source.y - y
  const wayZ = source.z - z
  const fromX = x - capsule.x
  const fromY = y - capsule.y
  const fromZ = z - capsule.z
  const wayWay = wayX * wayX + wayY * wayY + wayZ * wayZ + 1e-9
  const axisAxis = axisX * axisX + axisY * axisY + 1e-9
  const wayAxis = wayX * axisX + wayY * axisY
  const wayFrom = wayX * fromX + wayY * fromY + wayZ * fromZ
  const axisFrom = axisX * fromX + axisY * fromY
  const skew = Math.max(wayWay * axisAxis - wayAxis * wayAxis, 1e-9)
  const guess = clamp((wayAxis * axisFrom - wayFrom * axisAxis) / skew, 0, 1)
  const onAxis = clamp((wayAxis * guess + axisFrom) / axisAxis, 0, 1)
  const onWay = clamp((wayAxis * onAxis - wayFrom) / wayWay, 0, 1)
  const gap = length3(
    fromX + wayX * onWay - axisX * onAxis,
    fromY + wayY * onWay - axisY * onAxis,
    fromZ + wayZ * onWay,
  )
  const penumbra = Math.max(source.radius * onWay, SHARPEST_PENUMBRA)
  // A caster thinner than the source looks never hides all of it.
  return 1 - Math.min(1, radius / penumbra) * (1 - smoothstep(radius - penumbra, radius + penumbra, gap))
}
