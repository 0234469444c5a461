// Objects that are not made of tiles, each as a small map that fills its bounds.

import { TileKind } from '../../components/tiles'
import { checkKeys, checkPatch, checked } from '../../ecs/check'
import type { Core } from '../core'
import type { Area, SolidOptions } from '../types'
import { AS_PAINTED, type Follower, boxOf, checkBounded, isDestroyed } from './follower'

/** Cells are square, so a long box gets many, up to this. */
const MOST_CELLS = 64
/** It gets new cells once a side has changed by this share. */
const RESIZING = 0.02

export class Solids<Followed> implements Follower {
  private readonly maps = new Map<Followed, Area & { entity: number }>()
  private readonly kind: SolidOptions

  constructor(
    private readonly core: Core<unknown, Followed>,
    private readonly source: Followed,
    options: SolidOptions,
  ) {
    this.kind = checked((faults) =>
      checkPatch(
        TileKind,
        checkKeys(options, ['substance', 'stopsRain', 'stopsLight'], 'solid', faults),
        'solid',
        faults,
      ),
    )
    if (this.members()[0] === source) checkBounded(core, source, 'solid')
    this.update()
  }

  update(): void {
    const { core, maps } = this
    const members = this.members().filter((member) => !isDestroyed(core, member) && core.host.isShown(member))
    for (const member of members) this.place(member, boxOf(core, member))
    if (maps.size > members.length || members.some((member) => !maps.has(member)))
      for (const member of maps.keys()) if (!members.includes(member)) this.drop(member)
  }

  remove(): void {
    this.core.side?.followers.delete(this)
    for (const member of this.maps.keys()) this.drop(member)
  }

  private members(): readonly Followed[] {
    return (this.source && this.core.host.membersOf?.(this.source)) ?? [this.source]
  }

  private drop(member: Followed): void {
    const { world } = this.core
    const entity = this.maps.get(member)?.entity
    this.maps.delete(member)
    if (entity && world.has(entity)) world.despawn(entity)
  }

  private place(member: Followed, box: Area | undefined): void {
    const { world } = this.core
    if (!box) return this.drop(member)
    const { x, y, width, height } = box
    let map = this.maps.get(member)
    if (!map) {
      map = {
        x,
        y,
        width: 0,
        height: 0,
        entity: world.spawn({ position: { x, y: y + height }, tiles: { ...AS_PAINTED, kinds: { 1: this.kind } } }),
      }
      this.maps.set(member, map)
    }
    if (!world.has(map.entity)) return
    if (Math.abs(width - map.width) > RESIZING * width || Math.abs(height - map.height) > RESIZING * height) {
      // The top and the sides are exact, and the underside is within half a cell.
      const columns = Math.min(MOST_CELLS, Math.ceil(width / Math.min(width, height) - 1e-6))
      const rows = Math.min(MOST_CELLS * MOST_CELLS, Math.max(1, Math.round((height * columns) / width)))
      world.set(map.entity, {
        tiles: { size: Math.max(0.001, width / columns), columns, cells: `1*${columns * rows}` },
      })
      Object.assign(map, { width, height, x: NaN })
    }
    if (x !== map.x || y !== map.y) world.move(map.entity, (map.x = x), (map.y = y) + height, 0)
  }
}
