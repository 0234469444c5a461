// Where the solid cells of a tile map meet open air.
import type { Point } from '../math/polygon'
import { clamp } from '../math/scalar'
import type { TileState } from '../state/features'
import { type State, hasFeature } from '../state/state'
import type { Kind, TileMap } from '../state/tile-map'
import type { Lens } from './lens'

/** Smaller cells would blur into a stain, and there may be millions. */
const LEAST_CELL_PIXELS = 3

export function mapsOf(state: State): TileMap[] {
  return hasFeature<TileState>(state, 'tiles') ? [...state.maps.byHandle.values()] : []
}

/** The pixel of a place in a map, counted in cells from its top left corner. */
export function pixelOfCell(lens: Lens, map: TileMap, column: number, row: number): Point {
  const { camera } = lens.state
  if (map.isTop) return lens.toPixel({ x: map.x + column * map.size, y: map.y, z: map.z + row * map.size })
  const x = map.x + map.followX * camera.x + column * map.size
  const y = map.y + map.followY * camera.y - row * map.size
  return lens.toPixel({ x, y, z: map.place.z })
}

/** The cell that shows at a pixel. It may lie outside the map. */
export function cellAt(lens: Lens, map: TileMap, [across, down]: Point): [column: number, row: number] {
  const [left, top] = pixelOfCell(lens, map, 0, 0)
  const [right, bottom] = pixelOfCell(lens, map, 1, 1)
  return [Math.floor((across - left) / (right - left)), Math.floor((down - top) / (bottom - top))]
}

export function frameOfCells(lens: Lens, map: TileMap, [column, row]: Point, [columns, rows]: Point): Point[] {
  const corner = (right: number, down: number): Point => pixelOfCell(lens, map, column + right, row + down)
  return [corner(0, 0), corner(columns, 0), corner(columns, rows), corner(0, rows), corner(0, 0)]
}

/** What is solid of a cell, as shares of its height. */
type Profile = Pick<Kind, 'bottom' | 'left' | 'right'>

const WHOLE: Profile = { bottom: 0, left: 1, right: 1 }

/** From above, a cell is solid if it stands higher than the floor. */
export function profileAt(map: TileMap, column: number, row: number): Profile | undefined {
  const kind = map.kindAt(column, row)
  if (kind.fromAbove) return map.heightOf(kind.fromAbove) > 0 ? WHOLE : undefined
  return kind.isSolid ? kind : undefined
}

const isWhole = (cell: Profile | undefined): boolean => cell?.bottom === 0 && cell.left === 1 && cell.right === 1

function edgesOfCell(lens: Lens, map: TileMap, column: number, row: number): Point[][] {
  const cell = profileAt(map, column, row)
  if (!cell) return []
  const corner = (right: number, height: number): Point => pixelOfCell(lens, map, column + right, row + 1 - height)
  const corners = [corner(0, cell.left), corner(1, cell.right), corner(1, cell.bottom), corner(0, cell.bottom)]
  const isOpen = [
    !isWhole(cell) || !isWhole(profileAt(map, column, row - 1)),
    !isWhole(profileAt(map, column + 1, row)),
    !isWhole(profileAt(map, column, row + 1)),
    !isWhole(profileAt(map, column - 1, row)),
  ]
  return corners.flatMap((from, side) => (isOpen[side] ? [[from, corners[(side + 1) % 4]]] : []))
}

export function tileEdges(lens: Lens, map: TileMap): Point[][] {
  if (map.size * lens.pixelsPerMeterAt(map.place.z) < LEAST_CELL_PIXELS) return []
  const [left, top] = cellAt(lens, map, [0, 0])
  const [right, bottom] = cellAt(lens, map, [lens.width, lens.height])
  const edges: Point[][] = []
  for (let column = Math.max(0, left); column < clamp(right + 1, 0, map.columns); column++)
    for (let row = Math.max(0, top); row < clamp(bottom + 1, 0, map.rows); row++)
      edges.push(...edgesOfCell(lens, map, column, row))
  return edges
}
