// Where people can stand. Places are in pixels.
import { TILE } from '../art/platformer-cells'
import { PIECES, type Piece } from '../art/village-props'
import { FOOTPRINTS, FOOTPRINT_LEGEND } from './footprints'
import { GROUND } from './ground'
import { FURNITURE, PROPS, TREES } from './placings'

/** The ground that a person takes up, to each side of her feet and behind them. */
const FEET = { half: 4, depth: 3 }

const BLOCKS = [...TREES, ...PROPS, ...FURNITURE].flatMap(([name, x, y]) => {
  const { blocks }: Piece = PIECES[name]
  return blocks ? [{ x: x * TILE, y: y * TILE, half: blocks[0] / 2, depth: blocks[1] }] : []
})

/** Undefined off the map. */
function cellOf(rows: string[], x: number, y: number): string | undefined {
  return rows[Math.floor(y / TILE)]?.[Math.floor(x / TILE)]
}

function isOpen(x: number, y: number): boolean {
  const footprint = cellOf(FOOTPRINTS, x, y)
  return footprint !== undefined && FOOTPRINT_LEGEND[footprint].height === 0 && cellOf(GROUND, x, y) !== '~'
}

export function canStand(x: number, y: number): boolean {
  const { half, depth } = FEET
  const isOnOpenGround = [-half, half].every((side) => isOpen(x + side, y) && isOpen(x + side, y - depth))
  const isBlocked = BLOCKS.some(
    (block) => Math.abs(x - block.x) < block.half + half && y > block.y - block.depth && y - depth < block.y,
  )
  return isOnOpenGround && !isBlocked
}

export function isIndoors(x: number, y: number): boolean {
  const footprint = cellOf(FOOTPRINTS, x, y)
  return footprint === 'i' || footprint === 'd'
}
