// Fits polygons to the shapes that a cell can have: a block, a platform or a slope. Lengths are in cells.
import type { TileKind } from '../../components/tiles'
import type { Patch } from '../../ecs/fields'
import type { Point } from '../../math/polygon'
import { clamp, mix } from '../../math/scalar'

export type Kind = Patch<typeof TileKind>

export interface Fit {
  kind: Kind
  /** Whether it is what was drawn. */
  isExact: boolean
}

/** From its top to its bottom. */
type Span = [number, number]

const EDGE = 1e-6
/** A cell is looked at along upright lines: just inside its two edges, and at eight places between. */
const LINES = [EDGE, 1 - EDGE, ...Array.from({ length: 8 }, (_, i) => (i + 0.5) / 8)]
/** Shapes are drawn by eye, so this much is no difference. */
const SLACK = 0.02
/** A top that is farther than this from a straight line, on average, is no slope. */
const ROUGHEST_SLOPE = 0.2
const THICKEST_PLATFORM = 0.45

const BLOCK: Fit = { kind: { shape: 'solid' }, isExact: true }

function spansAt(polygon: Point[], x: number): Span[] {
  const crossings = polygon.flatMap(([fromX, fromY], i) => {
    const [toX, toY] = polygon[(i + 1) % polygon.length]
    return fromX <= x === toX <= x ? [] : mix(fromY, toY, (x - fromX) / (toX - fromX))
  })
  crossings.sort((a, b) => a - b)
  return crossings.flatMap((top, i): Span[] => (i % 2 === 0 ? [[top, crossings[i + 1]]] : []))
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length
}

function floorOf(left: number, right: number): Kind | undefined {
  const [atLeft, atRight] = [left, right].map((height) => Math.round(1000 * height) / 1000)
  if (Math.max(atLeft, atRight) < SLACK) return undefined
  return Math.min(atLeft, atRight) > 1 - SLACK ? BLOCK.kind : { shape: 'slope', left: atLeft, right: atRight }
}

/** The polygons as they pass through one column of cells. */
export class Column {
  private readonly lines: Span[][]

  constructor(polygons: Point[][], column: number) {
    this.lines = LINES.map((x) => polygons.flatMap((polygon) => spansAt(polygon, column + x)))
  }

  /** `leastWidth` is the share of the cell that must be covered, where no slope fits. */
  fit(row: number, leastWidth: number): Fit | undefined {
    if (this.lines.every((spans) => spans.some(([top, bottom]) => top <= row && bottom >= row + 1))) return BLOCK
    const inside = this.lines.map((spans) =>
      spans.filter(([top, bottom]) => top < row + 1 - EDGE && bottom > row + EDGE),
    )
    if (inside.every(({ length }) => length === 0)) return undefined
    // Both are heights over the cell's bottom.
    const [left, right, ...tops] = inside.map((spans) => clamp(Math.max(...spans.map(([top]) => row + 1 - top)), 0, 1))
    const gaps = inside.slice(2).map((spans) => clamp(Math.min(...spans.map(([, bottom]) => row + 1 - bottom)), 0, 1))
    const covered = [...tops.keys()].filter((i) => tops[i] > 0)
    const isWide = covered.length > 0 && covered.length >= leastWidth * tops.length
    const gap = covered.length > 0 ? mean(covered.map((i) => gaps[i])) : 0
    const highest = Math.max(...tops)
    const roughness = mean(tops.map((top, i) => Math.abs(top - mix(left, right, LINES[i + 2]))))
    if (gap > SLACK && covered.every((i) => tops[i] > 1 - SLACK)) {
      const isThin = 1 - gap < THICKEST_PLATFORM
      return isWide
        ? { kind: isThin ? { shape: 'platform' } : BLOCK.kind, isExact: isThin && roughness < SLACK }
        : undefined
    }
    const slope = roughness <= ROUGHEST_SLOPE && floorOf(left, right)
    if (slope) return { kind: slope, isExact: roughness < SLACK && gap < SLACK }
    // A box that is a pixel short of its tile all round would leave a chink between each row and the next.
    const flat = isWide && (highest >= 7 / 8 ? BLOCK.kind : floorOf(highest, highest))
    return flat ? { kind: flat, isExact: false } : undefined
  }
}

/** The share of its cell that a kind fills. */
export function areaOf({ shape = 'empty', left = 0, right = 1 }: Kind): number {
  return { empty: 0, platform: 3 / 16, slope: (left + right) / 2, solid: 1 }[shape]
}
