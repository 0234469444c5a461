// The village as grids for `wet.tiles`, in pixels.
import type { PixiAttachment } from 'wetlight/pixi'
import { TILE } from '../art/platformer-cells'
import type { Surfaces } from '../art/village-surfaces'
import { COTTAGE } from './buildings'
import { FOOTPRINTS } from './footprints'
import { GROUND } from './ground'

type Grid = Parameters<PixiAttachment['tiles']>[0]

/** Banks and paths are painted with winding edges, so the ground's cells are smaller than its tiles. */
const CELL = TILE / 2
const CHARACTERS = { grass: 'g', dirt: 'd', cobble: 'c', wood: 'w', water: '~', field: 'f' }
const STOREY = 3 * TILE

/** A cell with any water in it is water, since wetlight leaves the bank that is painted there dry. */
function characterAt(surfaces: Surfaces, x: number, y: number): string {
  const corners = [0, CELL - 1].flatMap((right) => [0, CELL - 1].map((down) => surfaces.at(x + right, y + down)))
  const isPath = corners.find((surface) => surface !== 'grass')
  return CHARACTERS[corners.includes('water') ? 'water' : (isPath ?? 'grass')]
}

export function groundGrid(surfaces: Surfaces): Grid {
  const places = (tiles: number): number[] => Array.from({ length: (tiles * TILE) / CELL }, (_, i) => i * CELL)
  return {
    size: CELL,
    kinds: {
      g: { height: 0, substance: 'grass' },
      d: { height: 0, substance: 'stone' }, // trodden hard, so that it holds puddles
      c: { height: 0, substance: 'stone' },
      w: { height: 0, substance: 'wood' },
      f: { height: 0, substance: 'soil' },
      '~': { water: 1 },
    },
    rows: places(GROUND.length).map((y) =>
      places(GROUND[0].length)
        .map((x) => characterAt(surfaces, x, y))
        .join(''),
    ),
  }
}

/** Its room; its front wall, which is painted cut down so that one can look in; and the lintel of its door. */
export function cottageGrids(): Grid[] {
  const { column, row, depth, front } = COTTAGE
  const rows = FOOTPRINTS.slice(row, row + depth).map((line) => line.slice(column, column + front.length))
  const floor = { height: 0, roof: STOREY, substance: 'wood' } as const
  const kinds = {
    H: { height: STOREY },
    w: { height: STOREY - 4, roof: STOREY, stopsLight: false },
    i: floor,
    d: floor,
    l: { ...floor, roof: 2 * TILE },
  }
  const last = rows[depth - 1]
  const corners = `H${'.'.repeat(last.length - 2)}H`
  const place = { x: column * TILE, size: TILE, kinds }
  return [
    { ...place, y: row * TILE, rows: [...rows.slice(0, -1), corners] },
    { ...place, y: (row + depth - 1) * TILE, wallHeight: 0, rows: [`.${last.slice(1, -1)}.`] },
    { ...place, y: (row + depth - 1) * TILE, rows: [last.replace(/[^d]/g, '.').replace('d', 'l')] },
  ]
}
