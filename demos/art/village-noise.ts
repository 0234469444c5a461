// Smooth chance over a plane, for patches of grass, moss and wear.
import { hash } from './platformer-noise'

function ease(share: number): number {
  return share * share * (3 - 2 * share)
}

/** Blends what `valueAt` gives at the four whole places round a point. */
export function blend(x: number, y: number, valueAt: (x: number, y: number) => number): number {
  const [left, top] = [Math.floor(x), Math.floor(y)]
  const [across, down] = [ease(x - left), ease(y - top)]
  const upper = valueAt(left, top) * (1 - across) + valueAt(left + 1, top) * across
  const lower = valueAt(left, top + 1) * (1 - across) + valueAt(left + 1, top + 1) * across
  return upper * (1 - down) + lower * down
}

/** From 0 to 1, in patches about `size` pixels wide. The lattice is skewed, so that they do not line up. */
export function patches(x: number, y: number, size: number, seed: number): number {
  return blend((x + 0.4 * y) / size, (1.3 * y - 0.3 * x) / size, (column, row) => hash(column, row, seed))
}

/** The digit of a pattern that repeats both ways. Every other course is moved along by `stagger`. */
export function patternAt(pattern: readonly string[], x: number, y: number, stagger: number, seed: number): number {
  const [width, height] = [pattern[0].length, pattern.length]
  const course = Math.floor(y / height)
  const along = x + (course % 2) * stagger
  const luck = hash(Math.floor(along / width), course, seed)
  // One piece in five is paler or darker than its neighbours.
  const odd = Number(luck > 0.9) - Number(luck < 0.1)
  return Number(pattern[y % height][along % width]) + odd
}
