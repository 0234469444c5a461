// Reads a Phaser tile layer, whether the CPU or the GPU draws it.

import type Phaser from 'phaser'
import { fail } from '../../errors'
import { clamp } from '../../math/scalar'
import { SUBSTANCE_NAMES } from '../../physics/substances'
import type { HostGrid } from '../host'
import type { TileKindOptions } from '../types'
import { watchEdits } from './edits'

type Tile = Phaser.Tilemaps.Tile
type Layer = Phaser.Tilemaps.TilemapLayer
type Shape = Phaser.Types.Tilemaps.TiledObject

/** A collision shape that ends this far down its tile, or less, is a platform. */
const THICKEST_PLATFORM = 0.75
/** A corner this near a side of its shape, as a share of the tile, is on it. */
const NEAR_SIDE = 0.1

/** As shares of the tile, with y up. */
function cornersOf({ x = 0, y = 0, width = 0, height = 0, polygon }: Shape, tile: Tile): number[][] {
  const corners = polygon?.map((point) => [point.x ?? 0, point.y ?? 0]) ?? [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ]
  return corners.map(([u, v]) => {
    const [across, down] = [(x + u) / tile.width, (y + v) / tile.height]
    return [tile.flipX ? 1 - across : across, tile.flipY ? down : 1 - down]
  })
}

/** `tile.getCollisionGroup` finds none in a layer that the GPU draws. */
function collisionShapesOf({ index }: Tile, layer: Layer): Shape[] {
  const tileset = layer.tilemap.tilesets.find((each) => each.containsTileIndex(index))
  return (tileset?.getTileCollisionGroup(index) as { objects?: Shape[] } | null)?.objects ?? []
}

function shapeOf(tile: Tile, layer: Layer): TileKindOptions {
  if (tile.collideUp && !tile.collideDown && !tile.collideLeft && !tile.collideRight) return { shape: 'platform' }
  const shapes = collisionShapesOf(tile, layer)
  const corners = tile.rotation === 0 ? shapes.flatMap((shape) => cornersOf(shape, tile)) : []
  if (corners.length === 0) return {}
  const xs = corners.map(([x]) => x)
  const [left, right] = [Math.min(...xs), Math.max(...xs)].map((side) => {
    const height = Math.max(...corners.filter(([x]) => Math.abs(x - side) < NEAR_SIDE).map(([, y]) => y))
    return clamp(Math.round(16 * height) / 16, 0, 1)
  })
  if (left < 1 || right < 1) return { shape: 'slope', left, right }
  return Math.min(...corners.map(([, y]) => y)) >= 1 - THICKEST_PLATFORM ? { shape: 'platform' } : {}
}

export function gridOf(source: unknown): HostGrid | undefined {
  const layer = source as Layer
  if (!layer?.tilemap || !layer.layer?.data) return undefined
  const { width, height, baseTileWidth, baseTileHeight, orientation } = layer.layer
  if (Number(orientation) > 0 || baseTileWidth * layer.scaleX !== baseTileHeight * layer.scaleY || !(layer.scaleX > 0))
    fail('bad-value', 'tiles', 'wetlight needs an orthogonal layer whose cells are square, as it is scaled.')
  const tileAt = (column: number, row: number): Tile | undefined => {
    const tile = layer.layer.data[row]?.[column]
    return tile && tile.index >= 0 ? tile : undefined
  }
  return {
    columns: width,
    rows: height,
    get size() {
      return baseTileWidth * Math.abs(layer.scaleX * (layer.parentContainer?.getWorldTransformMatrix().scaleX ?? 1))
    },
    tileAt,
    watch: (onEdit) => watchEdits(layer, onEdit),
    stampAt(column, row) {
      const tile = tileAt(column, row)
      if (!tile) return 0
      const sides = +tile.collideUp | (+tile.collideDown << 1) | (+tile.collideLeft << 2) | (+tile.collideRight << 3)
      const turns = +tile.flipX | (+tile.flipY << 1) | (+(tile.rotation !== 0) << 2)
      const named = tile.properties?.substance
      const substance = named === undefined ? 0 : 2 + SUBSTANCE_NAMES.indexOf(named)
      return ((tile.index + 1) << 12) | (substance << 7) | (turns << 4) | sides
    },
    substanceAt: (column, row) => tileAt(column, row)?.properties?.substance,
    kindAt(column, row) {
      const tile = tileAt(column, row)
      return tile?.collides ? { substance: tile.properties?.substance, ...shapeOf(tile, layer) } : undefined
    },
  }
}
