// Draws maps from their atlases. The cells in sight are baked into one picture, which is then a sprite like any other:
// so it has no seams, and costs one quad until the camera has moved some cells on or a cell or a frame has changed.

import { vec3 } from 'gl-matrix'
import { rowOf } from '../../../ecs/entities'
import type { Pass } from '../../../gpu/pass'
import type { Picture } from '../../../gpu/images'
import { Records } from '../../../gpu/records'
import { ByteTarget } from '../../../gpu/target'
import { Texture } from '../../../gpu/textures'
import { RADIANS_PER_DEGREE, wrap } from '../../../math/scalar'
import { Window } from '../../../queries/tiles/edges'
import bakeShader from '../../../shaders/tiles-bake.glsl'
import type { TileState } from '../../../state/features'
import type { CellPicture, Kind, TileMap } from '../../../state/tile-map'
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

/** Of a colour as 0xRRGGBB. One below 0 gets a red below 0. */
function putColor(records: Records, at: number, color: number): void {
  records.put3(at, (color >> 16) / 255, ((color >> 8) & 255) / 255, (color & 255) / 255)
}

/** One baked image of a map, and all that it was baked from. */
export class Sheet {
  readonly target: ByteTarget
  readonly texture: Texture
  readonly cells = new Window()
  /** For each of the map's `images`. */
  readonly sources: (Picture | undefined)[] = []
  map: TileMap | undefined = undefined
  revision = -1
  texels = 0
  /** How often it has been baked. */
  bakings = 0
  /** The game seconds between which none of its animations moves on. */
  from = 0
  until = 0

  constructor(
    private readonly scene: Scene,
    readonly isColor: boolean,
  ) {
    this.target = new ByteTarget(scene.device, ['u_image'])
    this.texture = new Texture(this.target.textures[0])
  }

  /** `own` stands for the map's image. Other images have no normal map. */
  sourceOf(image: string, own: Texture): Texture | undefined {
    return !image ? own : this.isColor ? this.scene.textures.get(image) : undefined
  }

  holds({ map, cells }: SeenMap, source: Texture, texels: number): boolean {
    const own = this.cells
    const { seconds } = this.scene.sight
    const isInside =
      cells.column >= own.column &&
      cells.endColumn <= own.endColumn &&
      cells.row >= own.row &&
      cells.endRow <= own.endRow
    const isSameMap = map === this.map && map.revision === this.revision && texels === this.texels
    return isInside && isSameMap && seconds >= this.from && seconds < this.until && this.hasSources(map, source)
  }

  private hasSources({ images }: TileMap, own: Texture): boolean {
    for (let depth = 0, at = 0; depth < images.length; depth++) {
      for (let i = 0; i < images[depth].length; i++) {
        const picture = this.sourceOf(images[depth][i], own)?.picture
        if (picture !== this.sources[at++] || picture?.isLive) return false
      }
    }
    return true
  }

  /** The frame that a picture shows now. */
  frameNameOf({ steps }: CellPicture): string {
    if (steps.length === 1) return steps[0].frame
    const { seconds } = this.scene.sight
    let round = 0
    for (let i = 0; i < steps.length; i++) round += steps[i].seconds
    // A tick that falls on a step's beginning shows that step, however the sum is rounded.
    let begin = seconds - wrap(seconds + 1e-6, round)
    let i = 0
    while (i < steps.length - 1 && begin + steps[i].seconds <= seconds) begin += steps[i++].seconds
    this.from = Math.max(this.from, begin)
    this.until = Math.min(this.until, begin + steps[i].seconds)
    return steps[i].frame
  }

  begin({ map, cells, pixels }: SeenMap, texels: number): void {
    this.map = map
    this.bakings++
    this.revision = map.revision
    this.texels = texels
    this.from = -Infinity
    this.until = Infinity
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
  /** Of a cell in the sheet that is being baked, in texels. */
  private side = 0

  constructor(
    private readonly scene: Scene<TileState>,
    private readonly seen: MapsInSight,
  ) {
    this.records = new Records(scene.device, 'u_tiles')
    this.bakeCells = scene.device.pass(bakeShader, { blend: 'over' })
  }

  get nextZ(): number {
    return this.next < this.count ? this.drawn[this.next].z - BEHIND : Infinity
  }

  update(): void {
    const { seen } = this
    this.count = this.next = 0
    for (let i = 0; i < seen.count; i++)
      if (seen.items[i].map.images.length > 0 && this.bakeCells.prepare()) this.drawn[this.count++] = seen.items[i]
  }

  addNext(records: Records, batches: Batches): void {
    const { state, textures } = this.scene
    const seen = this.drawn[this.next]
    const sheets = this.sheetsOf(seen, this.next++)
    if (!sheets) return
    const relief = state.tables.tiles.normalImage[rowOf(state.tables.tiles, seen.map.handle)]
    const normals = relief && textures.get(relief) ? sheets[1] : undefined
    this.writeSprite(records, seen, sheets[0].cells)
    batches.add(sheets[0].texture, normals?.texture ?? textures.flatNormal, textures.white)
  }

  /** Its colours and its normals, baked if they are out of date. Each map in a draw takes another `slot`. */
  sheetsOf(seen: SeenMap, slot: number): [Sheet, Sheet | undefined] | undefined {
    const { state, textures } = this.scene
    const { image, normalImage } = state.tables.tiles
    const sheets = (this.sheets[slot] ??= [new Sheet(this.scene, true), undefined])
    const row = rowOf(state.tables.tiles, seen.map.handle)
    const atlas = image[row] ? textures.get(image[row]) : textures.white
    const relief = normalImage[row] && !seen.map.isTop ? textures.get(normalImage[row]) : undefined
    if (!atlas || !this.bakeCells.prepare()) return undefined
    const texels = this.texelsOf(seen, row, atlas)
    const [colors] = sheets
    const normals = relief && (sheets[1] ??= new Sheet(this.scene, false))
    // Both are baked together, so that they show the same cells.
    if (!colors.holds(seen, atlas, texels) || (normals && !normals.holds(seen, relief, texels))) {
      this.bake(colors, seen, image[row], atlas, texels)
      if (normals) this.bake(normals, seen, image[row], relief, texels)
    }
    return sheets
  }

  /** To a cell: the atlas's own, unless the screen has far fewer. Plain colours get the screen's. */
  private texelsOf({ map, pixels }: SeenMap, row: number, { picture }: Texture): number {
    const { sight, textures, state } = this.scene
    const { image, cellPixels } = state.tables.tiles
    const shown = 2 ** (Math.ceil(2 * Math.log2(pixels * Math.max(1, sight.fineWidth / sight.width))) / 2)
    const own =
      picture && (cellPixels[row] || (map.firstFrame && textures.images.frameOf(image[row], map.firstFrame)?.width))
    if (own) return Math.min(own, picture.isNearest ? 1.5 * shown : shown)
    return this.scene.style.pixelGrid > 0 ? pixels : shown
  }

  private bake(sheet: Sheet, seen: SeenMap, ownImage: string, own: Texture, texels: number): void {
    const { device, textures, style } = this.scene
    const { records } = this
    const { images } = seen.map
    const { cells, target } = sheet
    sheet.begin(seen, texels)
    const columns = cells.endColumn - cells.column
    const rows = cells.endRow - cells.row
    this.side = Math.min(
      texels >= SMALLEST_CELL ? Math.round(texels) : texels,
      device.largestSide / Math.max(columns, rows),
    )
    target.resize(Math.ceil(columns * this.side), Math.ceil(rows * this.side))
    target.clear()
    // No picture leaves its cell, so all that lie equally deep and share an image are one draw.
    for (let depth = 0, at = 0; depth < images.length; depth++) {
      for (let i = 0; i < images[depth].length; i++) {
        const source = sheet.sourceOf(images[depth][i], own)
        sheet.sources[at++] = source?.picture
        if (!source) continue
        this.writeCells(sheet, seen.map, depth, images[depth][i], ownImage)
        records.upload()
        textures.bind(source, 'u_image', 'u_imageForm')
        this.bakeCells(target, records.size / TILE.texels)
      }
    }
    vec3.set(sheet.texture.form, 0, own.form[1], own.picture ? own.form[2] : Number(style.pixelGrid > 0))
  }

  private writeCells(sheet: Sheet, map: TileMap, depth: number, image: string, ownImage: string): void {
    const { cells } = sheet
    const columns = cells.endColumn - cells.column
    const rows = cells.endRow - cells.row
    const stride = Math.ceil(SMALLEST_CELL / this.side)
    this.records.size = 0
    for (let column = 0; column < columns; column += stride) {
      for (let row = 0; row < rows; row += stride) {
        const kind = map.kindAt(cells.column + column, cells.row + row)
        if (depth >= kind.pictures.length || kind.pictures[depth].image !== image) continue
        const at = this.writePicture(sheet, kind, kind.pictures[depth], image || ownImage)
        if (at >= 0)
          this.records.put4(at + TILE.at.bounds, column / columns, row / rows, stride / columns, stride / rows)
      }
    }
  }

  /** Returns where its record begins, or -1 if it is not drawn. */
  private writePicture(sheet: Sheet, kind: Kind, picture: CellPicture, image: string): number {
    const { records } = this
    const { textures } = this.scene
    const { x, y, width, height, flipX, flipY } = picture
    const name = sheet.frameNameOf(picture)
    const frame = name && image ? textures.images.frameOf(image, name) : undefined
    if (!frame && (name || picture.steps.length > 1 || !sheet.isColor)) return -1
    const at = records.begin(TILE)
    putColor(records, at + TILE.at.color, sheet.isColor ? picture.color : 0xffffff)
    putColor(records, at + TILE.at.key, frame && sheet.isColor ? picture.colorKey : -1)
    records.put4(at + TILE.at.box, x + width / 2, y + height / 2, flipX ? -width : width, flipY ? -height : height)
    records.data[at + TILE.at.radians] = picture.rotationDeg * RADIANS_PER_DEGREE
    records.data[at + TILE.at.opacity] = picture.opacity
    if (frame || !kind.isSolid) records.put3(at + TILE.at.shape, 0, 1, 1)
    else records.put3(at + TILE.at.shape, kind.bottom, kind.left, kind.right)
    if (!frame) return at
    const atlas = textures.get(image) as Texture
    records.put4(
      at + TILE.at.uvs,
      frame.x / atlas.width,
      frame.y / atlas.height,
      (frame.x + frame.width) / atlas.width,
      (frame.y + frame.height) / atlas.height,
    )
    records.data[at + TILE.at.mipmap] = Math.max(0, Math.log2(frame.width / width / this.side) - 0.5)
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
