// Lines and polygons through points in a plane.
import { clamp } from './scalar'

export type Point = readonly [number, number]
export type Points = readonly Point[]

/** Positive if a, b, c turn anticlockwise. */
function turn(a: Point, b: Point, c: Point): number {
  return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

/** Positive if the points run anticlockwise. */
export function signedArea(points: Points): number {
  return points.reduce((area, point, i) => area + turn(points[0], point, points[(i + 1) % points.length]) / 2, 0)
}

function overlap(a: number, b: number, c: number, d: number): boolean {
  return Math.max(a, b) >= Math.min(c, d) && Math.max(c, d) >= Math.min(a, b)
}

function meet(a: Point, b: Point, c: Point, d: Point): boolean {
  if (!overlap(a[0], b[0], c[0], d[0]) || !overlap(a[1], b[1], c[1], d[1])) return false
  return turn(a, b, c) * turn(a, b, d) <= 0 && turn(c, d, a) * turn(c, d, b) <= 0
}

function isSame(a: Point, b: Point): boolean {
  return a[0] === b[0] && a[1] === b[1]
}

// Each of these says what is wrong with some points, or nothing.

export function lineProblem(points: Points): string | undefined {
  if (points.length < 2) return 'needs at least 2 points.'
  const repeat = points.findIndex((point, i) => i > 0 && isSame(point, points[i - 1]))
  return repeat < 0 ? undefined : `has point ${repeat} in the same place as the one before it.`
}

export function profileProblem(points: Points): string | undefined {
  const back = points.findIndex(([x], i) => i > 0 && x - points[i - 1][0] < 1e-3)
  if (back < 0) return points.length < 2 ? 'needs at least 2 points.' : undefined
  return `must run from left to right, and point ${back} (x = ${points[back][0]}) is not right of the one before it.`
}

export function polygonProblem(points: Points): string | undefined {
  const count = points.length
  if (count < 3) return 'needs at least 3 points.'
  if (isSame(points[0], points[count - 1])) return 'closes by itself, so leave out the last point.'
  const repeat = lineProblem(points)
  if (repeat) return repeat
  for (let i = 0; i < count; i++) {
    for (let j = i + 2; j < (i === 0 ? count - 1 : count); j++) {
      if (meet(points[i], points[i + 1], points[j], points[(j + 1) % count])) {
        return `crosses itself: the edges after points ${i} and ${j} meet.`
      }
    }
  }
  return Math.abs(signedArea(points)) < 1e-6 ? 'encloses no area.' : undefined
}

export function convexProblem(points: Points): string | undefined {
  const problem = polygonProblem(points)
  if (problem) return problem
  const area = signedArea(points)
  const count = points.length
  const dent = points.findIndex((p, i) => turn(points[(i + count - 1) % count], p, points[(i + 1) % count]) * area < 0)
  return dent < 0 ? undefined : `is not convex at point ${dent}. Make it of several convex pieces.`
}

/** How far inside a polygon a point is; negative outside. Has a twin in shaders/lib/basin.glsl. */
export function polygonInset(points: Points, x: number, y: number): number {
  let nearest = Infinity
  let side = -1
  for (let i = 0, j = points.length - 1; i < points.length; j = i++) {
    const edgeX = points[j][0] - points[i][0]
    const edgeY = points[j][1] - points[i][1]
    const fromX = x - points[i][0]
    const fromY = y - points[i][1]
    const along = clamp((fromX * edgeX + fromY * edgeY) / (edgeX * edgeX + edgeY * edgeY), 0, 1)
    const offX = fromX - edgeX * along
    const offY = fromY - edgeY * along
    nearest = Math.min(nearest, offX * offX + offY * offY)
    if (fromY >= 0 !== fromY >= edgeY && fromX < (edgeX * fromY) / edgeY) side = -side
  }
  return side * Math.sqrt(nearest)
}
