import { List } from '../../../ecs/list'
import { Window } from '../../../queries/tiles/edges'
import type { TileState } from '../../../state/features'
import type { TileMap, TopFile } from '../../../state/tile-map'
import { Pose } from '../gather/pose'
import type { Scene } from '../scene'

/** Snow and icicles reach this far out of their cells, in metres. */
const MARGIN = 1

/** A map in sight: where its top left corner is drawn, and which of its cells show. */
export class SeenMap extends Pose {
  map!: TileMap
  readonly cells = new Window()
  /** Of a cell's side, in the picture. */
  pixels = 0
}

function backToFront(a: SeenMap, b: SeenMap): number {
  return a.z - b.z || a.map.handle - b.map.handle
}

/** The painted top map to which a drawn one gives its outlines: itself, or else its parent. */
export function outlinedBy({ maps }: TileState, map: TileMap): TileMap | undefined {
  const painted = map.hasHeights || !map.place.parent ? map : maps.byHandle.get(map.place.parent.handle)
  return painted && painted.wallHeight >= 0 && painted.hasHeights ? painted : undefined
}

function lowestFirst(a: SeenMap, b: SeenMap): number {
  return Number(a.map.isOverhead) - Number(b.map.isOverhead) || a.y - b.y || a.map.handle - b.map.handle
}

/** From far to near. */
export class MapsInSight extends List<SeenMap> {
  private readonly near = new List<TileMap>()
  private readonly files = new List<TopFile>()

  constructor(private readonly scene: Scene<TileState>) {
    super()
  }

  update(): void {
    const { state, sight } = this.scene
    const widest = sight.halfWidthAt(state.stage.farthestZ) + MARGIN
    this.clear()
    state.maps.find(sight.x - widest, sight.x + widest, this.near)
    for (let i = 0; i < this.near.count; i++) this.look(this.near.items[i])
    this.sort(backToFront)
  }

  /** Top maps, from the lowest to the highest. One that is an outline is taken so many metres beyond the frame. */
  updateFromAbove(outlineMargin: number): void {
    const { state, sight } = this.scene
    const highest = (state.stage.plan?.highest ?? 0) - sight.baseY
    this.clear()
    state.topMaps.find(sight.x - sight.halfWidth - outlineMargin, sight.x + sight.halfWidth + outlineMargin, this.files)
    for (let i = 0; i < this.files.count; i++) {
      const seen = (this.items[this.count] ??= new SeenMap())
      const map = (seen.map = this.files.items[i].map)
      if (map.images.length === 0) continue
      const { x, y, z } = sight.pose(map.place, seen)
      const margin = outlinedBy(state, map) ? outlineMargin : MARGIN
      const reach = sight.halfWidth + margin
      seen.pixels = (map.size * sight.width) / (2 * sight.halfWidth)
      // A window counts rows down from the map's y, so the frame is moved to lie there.
      const top = map.y - (y - z) + sight.top + margin
      const bottom = top - 2 * (sight.halfHeight + margin) - Math.max(highest - y, 0)
      if (seen.cells.fit(map, map.x - x - reach, map.x - x + reach, bottom, top).count > 0) this.push(seen)
    }
    this.sort(lowestFirst)
  }

  private look(map: TileMap): void {
    const { sight } = this.scene
    const seen = (this.items[this.count] ??= new SeenMap())
    sight.pose(map.place, seen)
    seen.x += map.followX * sight.x
    seen.y += map.followY * (sight.y + sight.baseY)
    const { x, y, z } = seen
    const halfWidth = sight.halfWidthAt(z) + MARGIN
    const bottom = sight.projection.heightAt(sight.bottom, z) - MARGIN
    const top = sight.projection.heightAt(sight.top, z) + MARGIN
    seen.map = map
    seen.pixels = (map.size * sight.width) / (2 * sight.halfWidthAt(z))
    seen.cells.fit(map, map.x - x - halfWidth, map.x - x + halfWidth, map.y - y + bottom, map.y - y + top)
    if (seen.pixels > 0 && seen.cells.count > 0) this.push(seen)
  }
}
