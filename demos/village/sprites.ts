// Turns the art into sprites. Each is anchored at its foot, and sorted by it.
import { Sprite, Texture } from 'pixi.js'
import { TILE } from '../art/platformer-cells'
import type { Pixels } from '../art/platformer-pixels'
import { PIECES, type PieceName, type Placing } from '../art/village-props'
import { type Joins, drawArch, drawFence, drawWall } from '../art/village-walls'
import { ARCH } from './buildings'
import { FOOTPRINTS } from './footprints'

export function textureOf(art: Pixels): Texture {
  const texture = Texture.from(art.toCanvas())
  texture.source.scaleMode = 'nearest'
  return texture
}

/** The foot is in pixels. */
export function moveTo(sprite: Sprite, x: number, y: number): Sprite {
  sprite.position.set(Math.round(x), Math.round(y))
  sprite.zIndex = sprite.y
  return sprite
}

/** The foot is in tiles. */
export function stand(label: string, texture: Texture, x: number, y: number): Sprite {
  return moveTo(new Sprite({ label, texture, anchor: { x: 0.5, y: 1 } }), x * TILE, y * TILE)
}

export function standPieces(placings: Placing[]): Sprite[] {
  const textures: Partial<Record<PieceName, Texture>> = {}
  return placings.map(([name, x, y]) => stand(name, (textures[name] ??= textureOf(PIECES[name].draw())), x, y))
}

function joinsOf(column: number, row: number): Joins {
  const isSame = (right: number, down: number): boolean =>
    FOOTPRINTS[row + down]?.[column + right] === FOOTPRINTS[row][column]
  return { left: isSame(-1, 0), right: isSame(1, 0), up: isSame(0, -1) }
}

function standCells(label: string, character: string, draw: (column: number, row: number) => Pixels): Sprite[] {
  return FOOTPRINTS.flatMap((cells, row) =>
    [...cells].flatMap((cell, column) =>
      cell === character ? [stand(label, textureOf(draw(column, row)), column + 0.5, row + 1)] : [],
    ),
  )
}

export function standWalls(): Sprite[] {
  return standCells('wall', 'W', (column, row) => drawWall(column, row, joinsOf(column, row)))
}

export function standFences(): Sprite[] {
  return standCells('fence', 'f', (column, row) => drawFence(joinsOf(column, row)))
}

export function standArch(): Sprite {
  return stand('arch', textureOf(drawArch()), ARCH.column + 2, ARCH.row + 1)
}
