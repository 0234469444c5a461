// Where a straight way first meets a solid. The whole way is tested, so no speed tunnels.
import { clamp, length2, length3 } from '../math/scalar'
import { type Capsule, type Way, approach, nearestApproach } from './shadow'

export const SOLID_KINDS = { plank: 0, dome: 1, box: 2, capsule: 3 } as const

/**
 * A plank is a rectangle round x, y, z whose axis runs from there to one end. A dome is a paraboloid over the ellipse
 * in such a plank, and a box is one that reaches `radius` to either side. A capsule's axis runs from end to end.
 */
export interface Solid extends Capsule {
  kind: number
  halfLength: number
  slopeZ: number
  domeHeight: number
}

export const MISS = -1

/** The outward normal where `sweep` last met something. */
export const contact = { x: 0, y: 1, z: 0 }

/** The part of the way that is still inside everything it has been cut by. */
const span = { from: 0, to: 1 }

function setContact(x: number, y: number, z: number): void {
  const length = length3(x, y, z) || 1
  contact.x = x / length
  contact.y = y / length
  contact.z = z / length
}

function sweepPlank({ x, y, z, axisX, axisY, slopeZ, halfLength }: Solid, way: Way): number {
  const fromX = way.x - x
  const fromY = way.y - y - slopeZ * (way.z - z)
  const alongY = way.alongY - slopeZ * way.alongZ
  const closing = axisY * way.alongX - axisX * alongY
  const at = (axisX * fromY - axisY * fromX) / closing
  if (!(at >= 0 && at <= 1) || Math.abs(way.z - z + way.alongZ * at) > halfLength) return MISS
  const onAxis = (fromX + way.alongX * at) * axisX + (fromY + alongY * at) * axisY
  if (Math.abs(onAxis) > axisX * axisX + axisY * axisY) return MISS
  const side = Math.sign(closing)
  setContact(-axisY * side, axisX * side, -axisX * slopeZ * side)
  return at
}

/** Keeps the part of the span where `start + rise * at` is below 0. Returns whether that moved its beginning. */
function keepBelowZero(start: number, rise: number): boolean {
  if (rise >= 0) {
    span.to = Math.min(span.to, rise > 0 ? -start / rise : start > 0 ? MISS : 1)
    return false
  }
  if (-start / rise <= span.from) return false
  span.from = -start / rise
  return true
}

function sweepDome({ x, y, z, axisX, axisY, slopeZ, halfLength, domeHeight }: Solid, way: Way): number {
  const u = (way.x - x) / axisX
  const v = (way.z - z) / halfLength
  const alongU = way.alongX / axisX
  const alongV = way.alongZ / halfLength
  const aboveRim = way.y - y - axisY * u - slopeZ * (way.z - z)
  const rise = way.alongY - axisY * alongU - slopeZ * way.alongZ
  const a = domeHeight * (alongU * alongU + alongV * alongV)
  const b = rise + 2 * domeHeight * (u * alongU + v * alongV)
  const c = aboveRim - domeHeight * (1 - u * u - v * v)
  span.from = 0
  span.to = 1
  keepBelowZero(-aboveRim, -rise)
  if (a < 1e-9) {
    keepBelowZero(c, b)
  } else {
    if (b * b < 4 * a * c) return MISS
    const root = Math.sqrt(b * b - 4 * a * c)
    span.from = Math.max(span.from, (-b - root) / (2 * a))
    span.to = Math.min(span.to, (-b + root) / (2 * a))
  }
  if (span.from > span.to) return MISS
  const tiltX = (2 * domeHeight * (u + alongU * span.from) - axisY) / axisX
  setContact(tiltX, 1, (2 * domeHeight * (v + alongV * span.from)) / halfLength - slopeZ)
  return span.from
}

/** Cuts the span to between two faces of a box, `half` either way along a unit vector. */
function keepBetween(box: Solid, way: Way, x: number, y: number, z: number, half: number): void {
  const start = (way.x - box.x) * x + (way.y - box.y) * y + (way.z - box.z) * z
  const rise = way.alongX * x + way.alongY * y + way.alongZ * z
  if (keepBelowZero(start - half, rise)) setContact(x, y, z)
  if (keepBelowZero(-start - half, -rise)) setContact(-x, -y, -z)
}

function sweepBox(box: Solid, way: Way): number {
  const halfWidth = length2(box.axisX, box.axisY)
  span.from = 0
  span.to = 1
  setContact(0, 1, 0)
  keepBetween(box, way, box.axisX / halfWidth, box.axisY / halfWidth, 0, halfWidth)
  keepBetween(box, way, -box.axisY / halfWidth, box.axisX / halfWidth, 0, box.radius)
  keepBetween(box, way, 0, 0, 1, box.halfLength)
  return span.from > span.to ? MISS : span.from
}

/** Each round steps back along the way by what is left inside the sphere round the axis's nearest point. */
function sweepCapsule(capsule: Solid, way: Way): number {
  const { axisX, axisY, radius } = capsule
  if (nearestApproach(capsule, way) > radius) return MISS
  const wayWay = way.alongX * way.alongX + way.alongY * way.alongY + way.alongZ * way.alongZ + 1e-12
  let at = approach.onWay
  for (let round = 0; round < 4; round++) {
    const fromX = way.x - capsule.x + way.alongX * at
    const fromY = way.y - capsule.y + way.alongY * at
    const onAxis = clamp((fromX * axisX + fromY * axisY) / (axisX * axisX + axisY * axisY + 1e-9), 0, 1)
    const x = fromX - axisX * onAxis
    const y = fromY - axisY * onAxis
    const z = way.z - capsule.z + way.alongZ * at
    const past = (x * way.alongX + y * way.alongY + z * way.alongZ) / wayWay
    const back = past + Math.sqrt(Math.max(0, past * past + (radius * radius - x * x - y * y - z * z) / wayWay))
    at = Math.max(0, at - back)
    setContact(x - way.alongX * back, y - way.alongY * back, z - way.alongZ * back)
  }
  return at
}

/** The share of the way that lies before the solid, or `MISS`. A way that begins inside it meets it at 0. */
export function sweep(solid: Solid, way: Way): number {
  if (solid.kind === SOLID_KINDS.plank) return sweepPlank(solid, way)
  if (solid.kind === SOLID_KINDS.dome) return sweepDome(solid, way)
  return solid.kind === SOLID_KINDS.box ? sweepBox(solid, way) : sweepCapsule(solid, way)
}
