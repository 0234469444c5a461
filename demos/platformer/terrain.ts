// The level's two tile layers, and the tile set that grows as digging makes new edges.
import type Phaser from 'phaser'
import { type Cell, Grid, TILE } from '../art/platformer-cells'
import { SUMMER } from '../art/platformer-palette'
import { REACH, TileSet } from '../art/platformer-patch'
import { drawTile } from '../art/platformer-tiles'

/** Tiles along each side of the texture. */
const ACROSS = 96

type Layer = Phaser.Tilemaps.TilemapLayer

export class Terrain {
  readonly grid: Grid
  readonly walls: Layer
  readonly ground: Layer
  /** How many times it has been changed. */
  edits = 0
  private readonly texture: Phaser.Textures.CanvasTexture
  private tiles!: TileSet
  private tilesDrawn = 0

  constructor(scene: Phaser.Scene, plan: string[]) {
    const { columns, rows } = (this.grid = new Grid(plan))
    this.texture = scene.textures.createCanvas('tiles', ACROSS * TILE, ACROSS * TILE) as Phaser.Textures.CanvasTexture
    const map = scene.make.tilemap({ width: columns, height: rows, tileWidth: TILE, tileHeight: TILE })
    const tileset = map.addTilesetImage('tiles', 'tiles', TILE, TILE, 0, 0, 1) as Phaser.Tilemaps.Tileset
    this.walls = map.createBlankLayer('walls', tileset) as Layer
    this.ground = map.createBlankLayer('ground', tileset) as Layer
    this.layAll()
  }

  /** The bottom row stays, so that there is always a floor. */
  canEdit(column: number, row: number): boolean {
    return column >= 0 && column < this.grid.columns && row >= 0 && row < this.grid.rows - 1
  }

  edit(column: number, row: number, cell: Cell | undefined): void {
    this.grid.set(column, row, cell)
    this.edits++
    if (this.tilesDrawn + 2 * (2 * REACH + 1) ** 2 > ACROSS ** 2) return this.layAll()
    this.grid.map((x, y) => Math.abs(x - column) <= REACH && Math.abs(y - row) <= REACH && this.lay(x, y))
    this.drawNewTiles()
  }

  private layAll(): void {
    this.tiles = new TileSet(this.grid)
    this.tilesDrawn = 0
    this.grid.map((column, row) => this.lay(column, row))
    this.drawNewTiles()
  }

  private lay(column: number, row: number): void {
    this.walls.putTileAt(this.tiles.numberAt('wall', column, row) || -1, column, row, false)
    const shape = this.grid.at(column, row)?.shape
    const tile = this.ground.putTileAt(this.tiles.numberAt('ground', column, row) || -1, column, row, false)
    const isBody = shape === 'solid' || shape === 'slope'
    tile?.setCollision(isBody, isBody, shape !== undefined, isBody, false)
  }

  private drawNewTiles(): void {
    for (const patch of this.tiles.patches.slice(this.tilesDrawn)) {
      const [x, y] = [this.tilesDrawn % ACROSS, Math.floor(this.tilesDrawn++ / ACROSS)]
      this.texture.context.putImageData(drawTile(patch, SUMMER).toImageData(), x * TILE, y * TILE)
    }
    this.texture.refresh()
  }
}
