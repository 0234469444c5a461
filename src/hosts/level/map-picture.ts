// From above, a map takes its outline from the game's own art. This has the host draw that by itself, when it must.

import type { TileState } from '../../state/features'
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

export class MapPicture<Followed> implements Follower {
  private readonly art: MapArt
  private readonly capture: Capture | undefined
  /** What was last taken, in the level, and from which cells. */
  private area: Area | undefined
  private cells = -1

  /** A `thing` is all of its object's bounds. A `layer` is taken round the view. A `grid` only comes and goes with its object. */
  constructor(
    private readonly core: Core<unknown, Followed>,
    private readonly entity: number,
    private readonly object: Followed,
    private readonly of: 'thing' | 'layer' | 'grid',
  ) {
    this.art = new MapArt(`picture of map ${entity}`, of === 'thing')
    this.capture = of === 'grid' ? undefined : core.level?.parts?.pictureOf(object)
    core.hosting.mapArts.set(entity, this.art)
  }

  update(): void {
    const { core, entity, object } = this
    if (!core.world.has(entity) || isDestroyed(core, object)) return this.remove()
    if (core.host.isShown(object)) core.hosting.hidden.delete(entity)
    else core.hosting.hidden.add(entity)
  }

  finishFrame(): void {
    if (this.core.hosting.hidden.has(this.entity)) return
    if (this.of === 'thing') this.takeThing()
    else if (this.of === 'layer') this.takeLayer()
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
    const { host, scroll } = this.core
    const bounds = host.boundsOf(this.object)
    if (!bounds) return
    const { x, y, width, height } = bounds
    const { area } = this
    if (area && Math.abs(area.width - width) < 2 && Math.abs(area.height - height) < 2)
      return this.place(x + scroll.x, y + scroll.y, area)
    this.take(wholeArea(x + scroll.x, y + scroll.y, x + scroll.x + width, y + scroll.y + height))
  }

  private takeLayer(): void {
    const { view, space, world } = this.core
    const map = (stateOf(world) as TileState).maps.byHandle.get(this.entity)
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
    const { capture, art } = this
    const { scroll, renderer } = this.core
    this.place(area.x, area.y, (this.area = area))
    if (!capture || Math.max(area.width, area.height) > LARGEST) return void (art.revision = 0)
    capture.take({ ...area, x: area.x - scroll.x, y: area.y - scroll.y })
    renderer.setImage(art.image, capture.image)
    art.revision++
  }

  private place(x: number, y: number, { width, height }: Area): void {
    const { space } = this.core
    const { art } = this
    art.x = x / space.pixelsPerMeter
    art.z = space.depthOf(space.down > 0 ? y : y + height)
    art.width = width / space.pixelsPerMeter
    art.length = height / space.pixelsPerMeter
  }
}
