// A clear canvas over a world's picture, for outlines.
import { type Handle, rowOf } from '../ecs/entities'
import type { Point } from '../math/polygon'
import { make } from './dom'
import type { Lens } from './lens'
import { ALL_FIGURES, COLORS, MARKER_RADIUS, type Outlined, outlineOf, outlinesOf, ringAround } from './outlines'
import { frameOfCells, mapsOf } from './tile-edges'

/** What wetlight takes as solid, as cover and as light: all that a game's own art does not show. */
export const UNSEEN: Record<string, Outlined[]> = {
  solids: ['tiles', 'block', 'capsule'],
  shelters: ['shelter'],
  lights: ['light'],
}

/** Under each line, so that it shows on snow as well as at night. */
const SHADE = '#0007'

export class Overlay {
  readonly canvas = make('canvas', '')
  readonly context = this.canvas.getContext('2d') as CanvasRenderingContext2D

  /** Clears it, at the size of the picture. */
  begin({ width, height }: Lens): void {
    const { canvas, context } = this
    const size = { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) }
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size)
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0)
    context.clearRect(0, 0, width, height)
    context.lineJoin = 'round'
  }

  trace(lines: Point[][]): void {
    const { context } = this
    context.beginPath()
    for (const line of lines) line.forEach(([x, y], i) => (i === 0 ? context.moveTo(x, y) : context.lineTo(x, y)))
  }

  stroke(lines: Point[][], color: string, width = 1.25, dashes: number[] = []): void {
    const { context } = this
    this.trace(lines)
    context.setLineDash(dashes)
    Object.assign(context, { strokeStyle: SHADE, lineWidth: width + 1.5 }).stroke()
    Object.assign(context, { strokeStyle: color, lineWidth: width }).stroke()
    context.setLineDash([])
  }

  outline(lens: Lens, parts: Outlined[]): void {
    for (const part of parts) this.stroke(outlinesOf(lens, part), COLORS[part])
  }

  /** All of one entity in white, and how far its light reaches. */
  highlight(lens: Lens, handle: Handle): void {
    const { stage, tables } = lens.state
    const place = stage.places.get(handle)
    if (!place) return
    const pixel = lens.toPixel(place)
    const maps = mapsOf(lens.state).filter((map) => map.handle === handle)
    const frames = maps.map((map) => frameOfCells(lens, map, [0, 0], [map.columns, map.rows]))
    const figures = ALL_FIGURES.flatMap((part) => outlineOf(lens, handle, part))
    this.stroke([...frames, ...figures, ringAround(pixel, MARKER_RADIUS + 2)], '#fff', 2)
    const row = rowOf(tables.light, handle)
    if (row < 0) return
    const reach = tables.light.range[row] * place.scale * lens.pixelsPerMeterAt(place.z)
    this.stroke([ringAround(pixel, reach)], COLORS.light, 1, [4, 6])
  }
}
