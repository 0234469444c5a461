// Which entities a click or a lasso means.
import { rowOf } from '../../../src/ecs/entities'
import type { Lens } from '../../../src/inspect/lens'
import { ALL_FIGURES, isNearView, outlineOf } from '../../../src/inspect/outlines'
import { cellAt, mapsOf, profileAt } from '../../../src/inspect/tile-edges'
import { type Point, polygonInset } from '../../../src/math/polygon'

/** How near a pointer must come to a thing that has no size. */
const REACH_PIXELS = 12

export interface Box {
  handle: number
  middle: Point
  halfWidth: number
  halfHeight: number
  /** It has no outline, so the editor marks its place. */
  isPoint: boolean
}

function boxOf(lens: Lens, handle: number): Box {
  const corners = ALL_FIGURES.flatMap((part) => outlineOf(lens, handle, part)).flat()
  const place = lens.toPixel(lens.state.stage.placeOf(handle))
  const isPoint = corners.length === 0
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const values = (isPoint ? [place] : corners).map((corner) => corner[axis])
    return [Math.min(...values), Math.max(...values)]
  })
  const [halfWidth, halfHeight] = [right - left, bottom - top].map((size) => Math.max(REACH_PIXELS, size / 2))
  return { handle, middle: [(left + right) / 2, (top + bottom) / 2], halfWidth, halfHeight, isPoint }
}

/** Tile maps have none, since they are picked by their cells. */
export function boxesOf(lens: Lens, handles: number[]): Box[] {
  const maps = new Set(mapsOf(lens.state).map(({ handle }) => handle))
  const isInView = (handle: number): boolean => {
    const place = lens.state.stage.places.get(handle)
    return place !== undefined && isNearView(lens, place)
  }
  return handles.filter((handle) => !maps.has(handle) && isInView(handle)).map((handle) => boxOf(lens, handle))
}

/** The smallest thing there, or else a map with a cell there. */
export function pick(lens: Lens, handles: number[], pixel: Point): number | undefined {
  const isUnder = ({ middle, halfWidth, halfHeight }: Box): boolean =>
    Math.abs(pixel[0] - middle[0]) <= halfWidth && Math.abs(pixel[1] - middle[1]) <= halfHeight
  const sizeOf = ({ middle, halfWidth, halfHeight }: Box): number =>
    halfWidth * halfHeight + Math.hypot(pixel[0] - middle[0], pixel[1] - middle[1])
  const [smallest] = boxesOf(lens, handles)
    .filter(isUnder)
    .sort((a, b) => sizeOf(a) - sizeOf(b))
  const map = mapsOf(lens.state).find(
    (each) => handles.includes(each.handle) && profileAt(each, ...cellAt(lens, each, pixel)),
  )
  const isBackdrop =
    smallest && map && lens.state.stage.placeOf(smallest.handle).z < map.place.z && smallest.halfWidth > lens.width / 8
  return !smallest || isBackdrop ? map?.handle : smallest.handle
}

/** Those whose middle is inside it, but for any that is wider than it, such as the sky. */
export function within(lens: Lens, handles: number[], lasso: Point[]): number[] {
  const across = lasso.map(([x]) => x)
  const width = Math.max(...across) - Math.min(...across)
  const isCaught = ({ middle, halfWidth }: Box): boolean => halfWidth < width && polygonInset(lasso, ...middle) > 0
  return boxesOf(lens, handles)
    .filter(isCaught)
    .map(({ handle }) => handle)
}

export function isLight({ state }: Lens, handle: number): boolean {
  return rowOf(state.tables.light, handle) >= 0
}
