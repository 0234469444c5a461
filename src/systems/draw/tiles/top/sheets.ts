// The top maps that wetlight draws itself, each baked into one picture.

import { List } from '../../../../ecs/list'
import type { Texture } from '../../../../gpu/textures'
import type { TileState } from '../../../../state/features'
import type { TileMap } from '../../../../state/tile-map'
import { MapArt } from '../../hosting'
import type { Scene } from '../../scene'
import { MapPictures, type Sheet } from '../pictures'
import { MapsInSight, type SeenMap, outlinedBy } from '../sight'

/** Shadows and mirrors need a map's outlines this far beyond the frame, in metres. */
const OUTLINE_MARGIN = 8

export class DrawnMap {
  map!: TileMap
  texture!: Texture
  /** The map whose walls have this one's outline. */
  outlines: TileMap | undefined = undefined
  readonly art = new MapArt('', false)
  /** Of its floor, from the sight's base. */
  y = 0
}

/** From the lowest to the highest. */
export class DrawnMaps extends List<DrawnMap> {
  private readonly seen: MapsInSight
  private readonly pictures: MapPictures

  constructor(private readonly scene: Scene<TileState>) {
    super()
    this.seen = new MapsInSight(scene)
    this.pictures = new MapPictures(scene, this.seen)
  }

  update(): void {
    const { seen } = this
    this.clear()
    seen.updateFromAbove(OUTLINE_MARGIN)
    for (let i = 0; i < seen.count; i++) {
      const sheet = this.pictures.sheetsOf(seen.items[i], i)?.[0]
      if (sheet) this.add(seen.items[i], sheet)
    }
  }

  outlineOf(map: TileMap): DrawnMap | undefined {
    for (let i = 0; i < this.count; i++) if (this.items[i].outlines === map) return this.items[i]
    return undefined
  }

  private add({ map, x, y, z }: SeenMap, { cells, texture, bakings }: Sheet): void {
    const { state, sight } = this.scene
    const drawn = (this.items[this.count++] ??= new DrawnMap())
    const { art } = drawn
    drawn.map = map
    drawn.texture = texture
    drawn.outlines = outlinedBy(state, map)
    drawn.y = y
    art.x = sight.x + x + cells.column * map.size
    art.z = z + cells.row * map.size
    art.width = (cells.endColumn - cells.column) * map.size
    art.length = (cells.endRow - cells.row) * map.size
    art.revision = bakings
  }
}
