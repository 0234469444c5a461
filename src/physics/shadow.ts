// Each function here has a twin in shaders/lib/shadow.glsl.
import { clamp, length3, smoothstep } from '../math/scalar'

/** The way from a point to a source of light, and that source's radius. */
export class Way {
  x = 0
  y = 0
  z = 0
  alongX = 0
  alongY = 0
  alongZ = 0
  radius = 0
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

/** A convex polygon in the plane of the screen, `halfLength` thick either side of it. */
export interface Block {
  x: number
  y: number
  z: number
  halfLength: number
  /** For each edge in turn: a corner, from x and y, and the outward normal. */
  edges: number[]
}

/** The least half-width of a penumbra, in metres, so that no shadow edge is a staircase. */
export const SHARPEST_PENUMBRA = 0.015

/** Rounds of the search for the nearest approach to a block. A box never needs more. */
export const BLOCK_ROUNDS = 4

/** How far a point is outside a capsule; negative inside. */
export function capsuleDistance(capsule: Capsule, x: number, y: number, z: number): number {
  const { axisX, axisY } = capsule
  const dx = x - capsule.x
  const dy = y - capsule.y
  const along = clamp((dx * axisX + dy * axisY) / (axisX * axisX + axisY * axisY + 1e-9), 0, 1)
  return length3(dx - axisX * along, dy - axisY * along, z - capsule.z) - capsule.radius
}

/** Where `nearestApproach` found it, as shares of the way and of the axis. */
export const approach = { onWay: 0, onAxis: 0 }

/** The least distance between a way and a capsule's axis. */
export function nearestApproach(capsule: Capsule, way: Way): number {
  const { axisX, axisY } = capsule
  const { alongX, alongY, alongZ } = way
  const fromX = way.x - capsule.x
  const fromY = way.y - capsule.y
  const fromZ = way.z - capsule.z
  const wayWay = alongX * alongX + alongY * alongY + alongZ * alongZ + 1e-9
  const axisAxis = axisX * axisX + axisY * axisY + 1e-9
  const wayAxis = alongX * axisX + alongY * axisY
  const wayFrom = alongX * fromX + alongY * fromY + alongZ * fromZ
  const axisFrom = axisX * fromX + axisY * fromY
  const skew = Math.max(wayWay * axisAxis - wayAxis * wayAxis, 1e-9)
  const guess = clamp((wayAxis * axisFrom - wayFrom * axisAxis) / skew, 0, 1)
  const onAxis = (approach.onAxis = clamp((wayAxis * guess + axisFrom) / axisAxis, 0, 1))
  const onWay = (approach.onWay = clamp((wayAxis * onAxis - wayFrom) / wayWay, 0, 1))
  return length3(
    fromX + alongX * onWay - axisX * onAxis,
    fromY + alongY * onWay - axisY * onAxis,
    fromZ + alongZ * onWay,
  )
}

/** The share of a source that is seen past a capsule. The penumbra is wider the nearer the capsule is to the source. */
export function capsuleVisibility(capsule: Capsule, way: Way): number {
  const { radius } = capsule
  const gap = nearestApproach(capsule, way)
  const penumbra = Math.max(way.radius * approach.onWay, SHARPEST_PENUMBRA)
  // A caster thinner than the source looks never hides all of it.
  return 1 - Math.min(1, radius / penumbra) * (1 - smoothstep(radius - penumbra, radius + penumbra, gap))
}

/** How far a point is outside the farthest face of a block; negative inside. */
export function blockDistance(block: Block, x: number, y: number, z: number): number {
  const { edges } = block
  let farthest = Math.abs(z - block.z) - block.halfLength
  for (let i = 0; i < edges.length; i += 4) {
    farthest = Math.max(farthest, (x - block.x - edges[i]) * edges[i + 2] + (y - block.y - edges[i + 1]) * edges[i + 3])
  }
  return farthest
}

/** A face's distance from the way, in penumbras, is `start + rise * at`. */
const face = { start: 0, rise: 0 }

/** Finds the face that is farthest from the way at `at`, and returns that distance. */
function farthestFace(block: Block, way: Way, at: number): number {
  const { edges } = block
  const endWidth = SHARPEST_PENUMBRA + way.radius
  let farthest = -Infinity
  for (let i = -8; i < edges.length; i += 4) {
    const side = i === -8 ? 1 : -1 // the front and the back come first
    const outside =
      i < 0
        ? side * (way.z - block.z) - block.halfLength
        : (way.x - block.x - edges[i]) * edges[i + 2] + (way.y - block.y - edges[i + 1]) * edges[i + 3]
    const along = i < 0 ? side * way.alongZ : way.alongX * edges[i + 2] + way.alongY * edges[i + 3]
    const start = outside / SHARPEST_PENUMBRA
    const rise = (outside + along) / endWidth - start
    if (start + rise * at <= farthest) continue
    farthest = start + rise * at
    face.start = start
    face.rise = rise
  }
  return farthest
}

/**
 * The share of a source that is seen past a block. Measured in the penumbra's own width, the distance to each face is a
 * straight line, so the nearest approach is the lowest point under the highest of them: where two of them cross.
 */
export function blockVisibility(block: Block, way: Way): number {
  let gap = farthestFace(block, way, 0)
  let { start: nearStart, rise: nearRise } = face
  gap = Math.min(gap, farthestFace(block, way, 1))
  let { start: farStart, rise: farRise } = face
  for (let round = 0; round < BLOCK_ROUNDS && nearRise < 0 && farRise > 0; round++) {
    gap = Math.min(gap, farthestFace(block, way, (nearStart - farStart) / (farRise - nearRise)))
    if (face.rise < 0) ({ start: nearStart, rise: nearRise } = face)
    else ({ start: farStart, rise: farRise } = face)
  }
  return smoothstep(-1, 1, gap)
}
