import { List } from '../../../ecs/list'
import { Window } from '../../../queries/tiles/edges'
import type { TileState } from '../../../state/features'
import type { TileMap } from '../../../state/tile-map'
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

/** From far to near. */
export class MapsInSight extends List<SeenMap> {
  private readonly near = new List<TileMap>()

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
