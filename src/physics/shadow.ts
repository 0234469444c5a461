// Each function here has a twin in shaders/lib/shadow.glsl.
import { clamp, length3, mix, smoothstep } from '../math/scalar'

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

/** Two opposite faces meet in no edge. This keeps their share of a shadow finite. */
export const FLATTEST_EDGE = 1e-4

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

/** For each face, its normal, and its distance from the way's two ends in the penumbra's width there. */
const faces = new Float64Array(5 * 18)

function measureFaces(block: Block, way: Way): number {
  const { edges } = block
  let at = 0
  // The front and the back come first.
  for (let i = -8; i < edges.length; i += 4, at += 5) {
    const x = (faces[at] = i < 0 ? 0 : edges[i + 2])
    const y = (faces[at + 1] = i < 0 ? 0 : edges[i + 3])
    const z = (faces[at + 2] = i === -8 ? 1 : i === -4 ? -1 : 0)
    const offset = i < 0 ? block.halfLength : edges[i] * x + edges[i + 1] * y
    const outside = (way.x - block.x) * x + (way.y - block.y) * y + (way.z - block.z) * z - offset
    faces[at + 3] = outside / SHARPEST_PENUMBRA
    faces[at + 4] = (outside + way.alongX * x + way.alongY * y + way.alongZ * z) / (SHARPEST_PENUMBRA + way.radius)
  }
  return at
}

/**
 * The share of a source that is seen past a block. A face that the way comes in by and one that it goes out by meet in
 * an edge of the block's outline, and the way clears the block by the most that it clears any such edge.
 */
export function blockVisibility(block: Block, way: Way): number {
  const end = measureFaces(block, way)
  let gap = -1
  for (let i = 0; i < end && gap < 1; i += 5) {
    const fall = faces[i + 3] - faces[i + 4]
    gap = Math.max(gap, Math.min(faces[i + 3], faces[i + 4]))
    for (let j = 0; j < end && fall > 0; j += 5) {
      const rise = faces[j + 4] - faces[j + 3]
      if (rise <= 0) continue
      const share = fall / (fall + rise)
      const x = mix(faces[i], faces[j], share)
      const normal = length3(x, mix(faces[i + 1], faces[j + 1], share), mix(faces[i + 2], faces[j + 2], share))
      gap = Math.max(gap, mix(faces[i + 3], faces[j + 3], share) / Math.max(normal, FLATTEST_EDGE))
    }
  }
  return smoothstep(-1, 1, gap)
}
