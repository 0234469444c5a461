// Draws maps from their atlases. The cells in sight are baked into one picture, which is then a sprite like any other:
// so it has no seams, and costs one quad until the camera has moved some cells on or a cell has changed.

import { vec3 } from 'gl-matrix'
import { rowOf } from '../../../ecs/entities'
import type { Pass } from '../../../gpu/device'
import type { Picture } from '../../../gpu/images'
import { Records } from '../../../gpu/records'
import { ByteTarget } from '../../../gpu/target'
import { Texture } from '../../../gpu/textures'
import { Window } from '../../../queries/tiles/edges'
import bakeShader from '../../../shaders/tiles-bake.glsl'
import type { TileState } from '../../../state/features'
import type { Kind, TileMap } from '../../../state/tile-map'
import { NO_WATER } from '../constants'
import type { Batches } from '../gather/batches'
import { tagOf } from '../gather/tags'
import type { LooseQuads } from '../hooks'
import { SPRITE } from '../layouts/sprite'
import { TILE } from '../layouts/tiles'
import type { Scene } from '../scene'
import type { MapsInSight, SeenMap } from './sight'

/** A picture grows and moves by about this many of the screen's pixels at a time. */
const STEP_PIXELS = 128
/** A map is drawn this far behind its place, so that a sprite at its depth stands before it. In metres. */
const BEHIND = 1e-3
/** Smaller cells than this many texels are not all baked: one stands for its neighbours. */
const SMALLEST_CELL = 2

/** One baked image of a map, and all that it was baked from. */
class Sheet {
  readonly target: ByteTarget
  readonly texture: Texture
  readonly cells = new Window()
  map: TileMap | undefined = undefined
  picture: Picture | undefined = undefined
  revision = -1
  texels = 0

  constructor({ device }: Scene) {
    this.target = new ByteTarget(device, ['u_image'])
    this.texture = new Texture(this.target.textures[0])
  }

  holds({ map, cells }: SeenMap, picture: Picture | undefined, texels: number): boolean {
    const own = this.cells
    const isInside =
      cells.column >= own.column &&
      cells.endColumn <= own.endColumn &&
      cells.row >= own.row &&
      cells.endRow <= own.endRow
    const isSameImage = picture === this.picture && !picture?.isLive
    return isInside && isSameImage && map === this.map && map.revision === this.revision && texels === this.texels
  }

  frame({ map, cells, pixels }: SeenMap): void {
    const step = Math.ceil(STEP_PIXELS / pixels)
    const own = this.cells
    own.column = Math.max(0, cells.column - step)
    own.row = Math.max(0, cells.row - step)
    own.endColumn = Math.min(map.columns, cells.endColumn + step)
    own.endRow = Math.min(map.rows, cells.endRow + step)
  }
}

export class MapPictures implements LooseQuads {
  private readonly sheets: [Sheet, Sheet | undefined][] = []
  private readonly drawn: SeenMap[] = []
  private readonly records: Records
  private readonly bakeCells: Pass
  private count = 0
  private next = 0

  constructor(
    private readonly scene: Scene<TileState>,
    private readonly seen: MapsInSight,
  ) {
    this.records = new Records(scene.device, 'u_tiles')
    this.bakeCells = scene.device.pass(bakeShader)
  }

  get nextZ(): number {
    return this.next < this.count ? this.drawn[this.next].z - BEHIND : Infinity
  }

  update(): void {
    const { seen } = this
    this.count = this.next = 0
    for (let i = 0; i < seen.count; i++)
      if (seen.items[i].map.isDrawn && this.bakeCells.prepare()) this.drawn[this.count++] = seen.items[i]
  }

  addNext(records: Records, batches: Batches): void {
    const { state, textures } = this.scene
    const { image, normalImage } = state.tables.tiles
    const sheets = (this.sheets[this.next] ??= [new Sheet(this.scene), undefined])
    const seen = this.drawn[this.next++]
    const row = rowOf(state.tables.tiles, seen.map.handle)
    const atlas = image[row] ? textures.get(image[row]) : textures.white
    const relief = normalImage[row] ? textures.get(normalImage[row]) : undefined
    if (!atlas) return
    const texels = this.texelsOf(seen, image[row], atlas)
    const [colors] = sheets
    const normals = relief && (sheets[1] ??= new Sheet(this.scene))
    // Both are baked together, so that they show the same cells.
    if (!colors.holds(seen, atlas.picture, texels) || (normals && !normals.holds(seen, relief.picture, texels))) {
      this.bake(colors, seen, image[row], atlas, atlas, texels)
      if (normals) this.bake(normals, seen, image[row], atlas, relief, texels)
    }
    this.writeSprite(records, seen, colors.cells)
    batches.add(colors.texture, normals?.texture ?? textures.flatNormal, textures.white)
  }

  /** To a cell: the atlas's own, unless the screen has far fewer. Plain colours get the screen's. */
  private texelsOf({ map, pixels }: SeenMap, image: string, { picture }: Texture): number {
    const { sight, textures } = this.scene
    const shown = 2 ** (Math.ceil(2 * Math.log2(pixels * Math.max(1, sight.fineWidth / sight.width))) / 2)
    const own = map.firstFrame && picture ? textures.images.frameOf(image, map.firstFrame)?.width : undefined
    if (own) return Math.min(own, picture?.isNearest ? 1.5 * shown : shown)
    return this.scene.style.pixelGrid > 0 ? pixels : shown
  }

  private bake(sheet: Sheet, seen: SeenMap, image: string, atlas: Texture, source: Texture, texels: number): void {
    const { device, textures } = this.scene
    const { map } = seen
    const { cells, target } = sheet
    sheet.frame(seen)
    Object.assign(sheet, { map, picture: source.picture, revision: map.revision, texels })
    const [columns, rows] = [cells.endColumn - cells.column, cells.endRow - cells.row]
    const side = Math.min(
      texels >= SMALLEST_CELL ? Math.round(texels) : texels,
      device.largestSide / Math.max(columns, rows),
    )
    const stride = Math.ceil(SMALLEST_CELL / side)
    target.resize(Math.ceil(columns * side), Math.ceil(rows * side))
    this.records.size = 0
    for (let column = 0; column < columns; column += stride) {
      for (let row = 0; row < rows; row += stride) {
        const at = this.writeCell(
          map.kindAt(cells.column + column, cells.row + row),
          image,
          atlas,
          source === atlas,
          side,
        )
        if (at >= 0)
          this.records.put4(at + TILE.at.bounds, column / columns, row / rows, stride / columns, stride / rows)
      }
    }
    this.records.upload()
    textures.bind(source, 'u_image', 'u_imageForm')
    target.clear()
    this.bakeCells(target, this.records.size / TILE.texels)
    vec3.set(
      sheet.texture.form,
      0,
      source.form[1],
      source.picture ? source.form[2] : Number(this.scene.style.pixelGrid > 0),
    )
  }

  /** Returns where its record begins, or -1 if it is not drawn. */
  private writeCell(kind: Kind, image: string, { width, height }: Texture, isColor: boolean, side: number): number {
    const { records } = this
    const frame = kind.frame && image ? this.scene.textures.images.frameOf(image, kind.frame) : undefined
    if (!frame && (!kind.isDrawn || kind.frame || !isColor)) return -1
    const at = records.begin(TILE)
    const color = isColor ? kind.color : 0xffffff
    records.put3(at + TILE.at.color, (color >> 16) / 255, ((color >> 8) & 255) / 255, (color & 255) / 255)
    if (frame || !kind.isSolid) records.put3(at + TILE.at.shape, 0, 1, 1)
    else records.put3(at + TILE.at.shape, kind.bottom, kind.left, kind.right)
    if (!frame) return at
    records.put4(
      at + TILE.at.uvs,
      frame.x / width,
      frame.y / height,
      (frame.x + frame.width) / width,
      (frame.y + frame.height) / height,
    )
    records.data[at + TILE.at.mipmap] = Math.max(0, Math.log2(frame.width / side) - 0.5)
    records.data[at + TILE.at.hasFrame] = 1
    return at
  }

  private writeSprite(records: Records, { map, x, y, z }: SeenMap, { column, endColumn, row, endRow }: Window): void {
    const { sight, style, counts } = this.scene
    const at = records.begin(SPRITE)
    const { data } = records
    const field = SPRITE.at
    // As for a sprite, what falls half way between two pixels goes right and down.
    const nudge = sight.fineHeight > 0 && style.pixelGrid > 0 ? sight.window.height / sight.fineHeight / 32 : 0
    counts.sprites++
    records.put3(at + field.foot, x + ((column + endColumn) / 2) * map.size + nudge, y - endRow * map.size - nudge, z)
    records.put4(at + field.axes, (endColumn - column) * map.size, 0, 0, (endRow - row) * map.size)
    records.put4(at + field.uvs, 0, 0, 1, 1)
    records.put3(at + field.color, 1, 1, 1)
    data[at + field.opacity] = data[at + field.roughness] = data[at + field.lightMask] = 1
    data[at + field.groundY] = data[at + field.waterline] = NO_WATER
    data[at + field.sortZ] = z - BEHIND
    data[at + field.tag] = tagOf(map.handle)
  }
}
