// Phaser has no event for an edit of a tile layer, so the methods that make one are watched.

import type Phaser from 'phaser'
import type { HostGrid } from '../host'
import { wrapMethod } from '../wrap'

type Method = (...args: unknown[]) => unknown
type OnEdit = Parameters<HostGrid['watch']>[0]

/** These return the tile. */
const OF_ONE_CELL = ['putTileAt', 'putTileAtWorldXY', 'removeTileAt', 'removeTileAtWorldXY']
/** With the place among their arguments of a column, a row, a width and a height. */
const OF_AN_AREA = { fill: 1, randomize: 0, shuffle: 0, replaceByIndex: 2, swapByIndex: 2 }
const OF_ANY_CELLS = [
  'putTilesAt',
  'copy',
  'weightedRandomize',
  'setCollision',
  'setCollisionBetween',
  'setCollisionByProperty',
  'setCollisionByExclusion',
  'setCollisionFromCollisionGroup',
]

function watchMethods(owner: Record<string, Method>, onEdit: OnEdit): (() => void)[] {
  const after = (name: string, tell: (args: unknown[], result: unknown) => void): (() => void)[] => {
    const told =
      (inner: Method): Method =>
      (...args) => {
        const result = inner(...args)
        tell(args, result)
        return result
      }
    return owner[name] ? [wrapMethod(owner, name, told)] : []
  }
  const ofArea = (args: unknown[]): void => {
    const [column, row, columns, rows] = args as (number | undefined | null)[]
    onEdit(column ?? 0, row ?? 0, columns ?? Infinity, rows ?? Infinity)
  }
  const ofTile = (_: unknown[], result: unknown): void => {
    const tile = result as Phaser.Tilemaps.Tile | null
    if (tile) onEdit(tile.x, tile.y, 1, 1)
  }
  return [
    ...OF_ONE_CELL.flatMap((name) => after(name, ofTile)),
    ...Object.entries(OF_AN_AREA).flatMap(([name, first]) => after(name, (args) => ofArea(args.slice(first)))),
    ...OF_ANY_CELLS.flatMap((name) => after(name, () => ofArea([]))),
  ]
}

/** A map has the same methods as its layers. Returns the undoing. */
export function watchEdits(layer: Phaser.Tilemaps.TilemapLayer, onEdit: OnEdit): () => void {
  const undoings = [layer, layer.tilemap].flatMap((owner) =>
    watchMethods(owner as unknown as Record<string, Method>, onEdit),
  )
  return () => undoings.splice(0).forEach((undo) => undo())
}
