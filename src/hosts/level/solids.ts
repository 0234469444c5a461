// Objects that are not made of tiles, each as a small map that fills its bounds.

import { TileKind } from '../../components/tiles'
import { checkKeys, checkPatch, checkValue, checked } from '../../ecs/check'
import { checkImage } from '../../gpu/images'
import type { Core } from '../core'
import { LENGTH } from '../options'
import type { Area, SolidOptions } from '../types'
import { type Follower, boxOf, checkBounded, isDestroyed, usualMap } from './follower'
import { MapPicture } from './map-picture'

/** Cells are square, so a long box gets many, up to this. */
const MOST_CELLS = 64
/** It gets new cells once a side has changed by this share. */
const RESIZING = 0.02

/** From above, what is all front stands on a square whose side is this share of its shorter one. */
const FOOT_SHARE = 0.3

/** `length` is that of its rows together. */
type Placed = Area & { entity: number; length: number }

/** Cuts a box down to the ground that it stands on. */
function toFootprint(box: Area, front: number): void {
  const side = FOOT_SHARE * Math.min(box.width, box.height)
  box.height -= front
  if (box.height > 1e-6) return
  box.x += (box.width - side) / 2
  box.width = box.height = side
}

export class Solids<Followed> implements Follower {
  private readonly maps = new Map<Followed, Placed>()
  private readonly kind: SolidOptions
  private readonly outline: SolidOptions['outline']
  /** In metres. */
  private readonly wallHeight: number

  constructor(
    private readonly core: Core<unknown, Followed>,
    private readonly source: Followed,
    options: SolidOptions,
  ) {
    const keys = ['substance', 'stopsRain', 'stopsLight', ...(core.space.isTop ? ['wallHeight', 'outline'] : [])]
    const { wallHeight = LENGTH.max, outline, ...kind } = checked((faults) => checkKeys(options, keys, 'solid', faults))
    if (outline !== undefined) checkImage(outline, 'solid.outline')
    this.outline = options.outline
    this.kind = checked((faults) => checkPatch(TileKind, kind, 'solid', faults))
    const pixels = checked((faults) => checkValue(LENGTH, wallHeight, 'solid.wallHeight', faults))
    this.wallHeight = Math.min(pixels / core.space.pixelsPerMeter, TileKind.fields.height.max)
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
    this.core.level?.followers.delete(this)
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
    const { world, space } = this.core
    if (!box) return this.drop(member)
    const front = Math.min(this.wallHeight, box.height)
    if (space.isTop) toFootprint(box, front)
    const { x, y, width, height } = box
    const map = this.maps.get(member) ?? this.spawn(member)
    if (!world.has(map.entity)) return
    if (Math.abs(width - map.width) > RESIZING * width || Math.abs(height - map.height) > RESIZING * height) {
      // The top and the sides are exact, and the underside is within half a cell.
      const columns = Math.min(MOST_CELLS, Math.ceil(width / Math.min(width, height) - 1e-6) * (space.isTop ? 4 : 1))
      const rows = Math.min(MOST_CELLS * MOST_CELLS, Math.max(1, Math.round((height * columns) / width)))
      const kinds = { 1: space.isTop ? { ...this.kind, height: front } : this.kind }
      const size = Math.max(0.001, width / columns)
      world.set(map.entity, { tiles: { size, kinds, columns, cells: `1*${columns * rows}` } })
      Object.assign(map, { width, height, x: NaN, length: rows * size })
    }
    if (x === map.x && y === map.y) return
    map.x = x
    map.y = y
    // From above it is the near edge that is exact, since the thing stands on that.
    if (space.isTop) world.move(map.entity, x, 0, -y - map.length)
    else world.move(map.entity, x, y + height, 0)
  }

  private spawn(member: Followed): Placed {
    const { core } = this
    const entity = core.world.spawn({ tiles: usualMap(core.space) })
    const map = { x: NaN, y: NaN, width: 0, height: 0, length: 0, entity }
    this.maps.set(member, map)
    if (core.space.isTop) core.level?.add(new MapPicture(core, entity, member, 'thing', this.outline))
    return map
  }
}
