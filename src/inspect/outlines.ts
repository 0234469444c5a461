// The outlines of a world's things, as pixels of its picture.
import { type Handle, rowOf } from '../ecs/entities'
import type { Point } from '../math/polygon'
import type { Place } from '../state/stage'
import { FIGURES, type Line } from './figures'
import type { Lens } from './lens'
import { mapsOf, tileEdges } from './tile-edges'

export type Outlined = keyof typeof FIGURES | 'tiles'

export const ALL_FIGURES = Object.keys(FIGURES) as (keyof typeof FIGURES)[]

export const COLORS: Record<Outlined, string> = {
  sprite: '#d5dbe8',
  water: '#62d4ff',
  tiles: '#8fdcc2',
  block: '#8fdcc2',
  capsule: '#8fdcc2',
  shelter: '#c9a2ff',
  light: '#ffc274',
}

export const MARKER_RADIUS = 6

/** What stands farther than this from the picture's edge is not outlined, so that a long level costs little. */
const MARGIN_METERS = 60

function pixelsOf(lens: Lens, { x, y, z, scale, cos, sin }: Place, line: Line): Point[] {
  return line.map(([right, up, toward = 0]) =>
    lens.toPixel({
      x: x + scale * (right * cos - up * sin),
      y: y + scale * (right * sin + up * cos),
      z: z + scale * toward,
    }),
  )
}

export function isNearView(lens: Lens, { x, z }: Place): boolean {
  return Math.abs(x - lens.state.camera.x) < lens.width / 2 / lens.pixelsPerMeterAt(z) + MARGIN_METERS
}

/** Nothing, if the entity lacks that component. */
export function outlineOf(lens: Lens, handle: Handle, part: keyof typeof FIGURES): Point[][] {
  const { tables, stage } = lens.state
  const row = rowOf(tables[part], handle)
  return row < 0 ? [] : FIGURES[part](tables, row).map((line) => pixelsOf(lens, stage.placeOf(handle), line))
}

export function ringAround([x, y]: Point, radius: number): Point[] {
  const steps = radius > 2 * MARKER_RADIUS ? 64 : 12
  return Array.from({ length: steps + 1 }, (_, i) => {
    const angle = (2 * Math.PI * i) / steps
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)]
  })
}

/** Those of every entity in view that has a component. A light also gets a ring, since a bulb has no size to speak of. */
export function outlinesOf(lens: Lens, part: Outlined): Point[][] {
  const { state } = lens
  if (part === 'tiles') return mapsOf(state).flatMap((map) => tileEdges(lens, map))
  const lines: Point[][] = []
  for (let row = 0; row < state.tables[part].count; row++) {
    const place = state.stage.placeOf(state.tables[part].entity[row])
    if (!isNearView(lens, place)) continue
    lines.push(...outlineOf(lens, place.handle, part))
    if (part === 'light') lines.push(ringAround(lens.toPixel(place), MARKER_RADIUS))
  }
  return lines
}
