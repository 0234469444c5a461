// From above, a map takes its outline from the game's own art. This has the host draw that by itself, when it must.

import type { ImageSource } from '../../gpu/images'
import type { TileState } from '../../state/features'
import type { TileMap } from '../../state/tile-map'
import { MapArt } from '../../systems/draw/hosting'
import { stateOf } from '../../world/surface'
import type { Core } from '../core'
import type { Capture } from '../host'
import { wholeArea } from '../static-area'
import type { Area } from '../types'
import { type Follower, isDestroyed } from './follower'

/** In metres round the view: what shadows and mirrors need, and what is taken, so that it lasts a while. */
const NEEDED = 8
const TAKEN = 12
/** In pixels. Zoomed out farther, a map has the outline of its cells. */
const LARGEST = 4096

/** Lays a picture on a part of the level, which is in the host's pixels. */
export function placeArt({ space }: Core<unknown, unknown>, art: MapArt, { x, y, width, height }: Area): void {
  art.x = x / space.pixelsPerMeter
  art.z = space.depthOf(space.down > 0 ? y : y + height)
  art.width = width / space.pixelsPerMeter
  art.length = height / space.pixelsPerMeter
}

export class MapPicture<Followed> implements Follower {
  private readonly art: MapArt
  private readonly capture: Capture | undefined
  /** What was last taken, in the level, and from which cells. */
  private area: Area | undefined
  private cells = -1
  /** Which of its textures the object showed. */
  private frame: unknown

  /**
   * A `thing` is all of its object's bounds. A `layer` is taken round the view. A `grid` comes and goes with its object,
   * if it has one. An `outline` is an image of all of a thing or a grid, which the host then need not draw.
   */
  constructor(
    private readonly core: Core<unknown, Followed>,
    private readonly entity: number,
    readonly object: Followed,
    private readonly of: 'thing' | 'layer' | 'grid',
    private readonly outline?: ImageSource,
  ) {
    this.art = new MapArt(`picture of map ${entity}`, of === 'thing')
    this.capture = of === 'grid' || outline ? undefined : core.level?.parts?.pictureOf(object)
    core.hosting.mapArts.set(entity, this.art)
    if (!outline) return
    core.renderer.setImage(this.art.image, outline)
    this.art.revision = 1
  }

  get isLayerUnderfoot(): boolean {
    return this.of === 'layer' && !this.map?.isOverhead
  }

  private get map(): TileMap | undefined {
    return (stateOf(this.core.world) as TileState).maps.byHandle.get(this.entity)
  }

  update(): void {
    const { core, entity, object } = this
    if (!core.world.has(entity) || (object && isDestroyed(core, object))) return this.remove()
    if (!object || core.host.isShown(object)) core.hosting.hidden.delete(entity)
    else core.hosting.hidden.add(entity)
  }

  finishFrame(): void {
    if (this.core.hosting.hidden.has(this.entity)) return
    if (this.of === 'thing') this.takeThing()
    else if (this.of === 'layer') this.takeLayer()
    else this.coverGrid()
  }

  remove(): void {
    const { level, hosting, renderer } = this.core
    if (!level?.followers.delete(this)) return
    hosting.mapArts.delete(this.entity)
    hosting.hidden.delete(this.entity)
    renderer.setImage(this.art.image, null)
    this.capture?.release?.()
  }

  /** The picture was on the GPU alone. */
  refresh(): void {
    this.area = undefined
  }

  private takeThing(): void {
    const { core, art, area } = this
    const { host, scroll, level } = core
    const bounds = host.boundsOf(this.object)
    if (!bounds) return
    const { width, height } = bounds
    const [x, y] = [bounds.x + scroll.x, bounds.y + scroll.y]
    if (this.outline) return placeArt(core, art, { x, y, width, height })
    const frame = level?.parts?.frameOf(this.object)
    const hasChanged = frame !== this.frame
    this.frame = frame
    if (!area || Math.abs(area.width - width) >= 2 || Math.abs(area.height - height) >= 2)
      return this.take(wholeArea(x, y, x + width, y + height))
    if (hasChanged && art.revision > 0) this.paint({ ...area, x: Math.floor(x), y: Math.floor(y) })
    placeArt(core, art, { ...area, x, y })
  }

  private coverGrid(): void {
    if (!this.map) return
    const { x, z, size, columns, rows } = this.map
    Object.assign(this.art, { x, z, width: size * columns, length: size * rows })
  }

  private takeLayer(): void {
    const { view, space } = this.core
    const { map } = this
    if (!map?.hasHeights) return
    const cells = map.revision + map.x + map.z + map.size
    if (cells === this.cells && this.holdsView(NEEDED * space.pixelsPerMeter)) return
    this.cells = cells
    const margin = TAKEN * space.pixelsPerMeter
    // Of one size wherever the view is, so that the host keeps its texture.
    const [width, height] = [view.width, view.height].map((side) => Math.ceil(side + 2 * margin))
    this.take({ x: Math.floor(view.x - margin), y: Math.floor(view.y - margin), width, height })
  }

  private holdsView(margin: number): boolean {
    const { area } = this
    const { x, y, width, height } = this.core.view
    if (!area || x - margin < area.x || y - margin < area.y) return false
    return x + width + margin <= area.x + area.width && y + height + margin <= area.y + area.height
  }

  private take(area: Area): void {
    const { art } = this
    placeArt(this.core, art, (this.area = area))
    if (!this.capture || Math.max(area.width, area.height) > LARGEST) return void (art.revision = 0)
    this.paint(area)
    art.revision++
  }

  private paint(area: Area): void {
    const { capture, art } = this
    const { scroll, renderer } = this.core
    capture?.take({ ...area, x: area.x - scroll.x, y: area.y - scroll.y })
    renderer.setImage(art.image, capture?.image ?? null)
    art.paintings++
  }
}
