// All the top maps of a world, as the one plan that the base asks about.

import { List } from '../../ecs/list'
import { mix, smoothstep } from '../../math/scalar'
import type { Wetness } from '../../physics/balance'
import type { Way } from '../../physics/shadow'
import { ICE, OPEN_WATER, SUBSTANCE_LIST } from '../../physics/substances'
import type { TileState } from '../../state/features'
import type { Plan } from '../../state/level'
import type { State } from '../../state/state'
import type { TileMap, TopFile } from '../../state/tile-map'
import type { TopKind } from '../../state/top-kind'
import { depthInHollows } from '../ground'
import { isStopped, openSky } from './plan-light'
import { EXPOSURES, floorRow, readEvenRow, sharedRow } from './wetness'

/** A point this near a floor, in metres, is on it. */
const ON_FLOOR = 1e-6

const near = new List<TopFile>()
/** The cell that `kindUnder` last looked at. */
const cell = { column: 0, row: 0 }

function kindUnder(map: TileMap, x: number, z: number): TopKind | undefined {
  cell.column = Math.floor((x - map.x) / map.size)
  cell.row = Math.floor((z - map.z) / map.size)
  return map.kindAt(cell.column, cell.row).fromAbove
}

/** How far ponds have frozen over, from 0 to 1. They keep no balance, and so follow the air at once. */
export function pondIce({ weather }: State): number {
  return 1 - smoothstep(-3, 0, weather.temperatureC)
}

export class TilePlan implements Plan {
  readonly met = {
    substance: SUBSTANCE_LIST[0],
    pondDepth: 0,
    map: undefined as unknown as TileMap,
    column: 0,
    row: 0,
    isRoof: false,
    x: 0,
    z: 0,
  }
  highest = 0
  skyLight = 1

  constructor(private readonly state: TileState) {}

  /** After any map has changed. */
  survey(): this {
    const { entity, count, skyLight } = this.state.tables.tiles
    this.highest = 0
    this.skyLight = 1
    for (let row = 0; row < count; row++) {
      const map = this.state.maps.byHandle.get(entity[row])
      if (!map?.isTop || map.columns === 0) continue
      this.skyLight = Math.min(this.skyLight, skyLight[row])
      for (let code = 1; code < map.kinds.length; code++) {
        const kind = map.kinds[code].fromAbove
        if (kind) this.highest = Math.max(this.highest, map.y + Math.max(map.heightOf(kind), map.roofOf(kind)))
      }
    }
    return this
  }

  isSolid(x: number, y: number, z: number): boolean {
    this.state.topMaps.find(x, x, near, z, z)
    for (let i = 0; i < near.count; i++) {
      const { map } = near.items[i]
      const kind = kindUnder(map, x, z)
      if (kind && y >= map.y && y < map.y + map.heightOf(kind) - ON_FLOOR) return true
    }
    return false
  }

  isIndoors(x: number, y: number, z: number): boolean {
    if (y >= this.highest) return false
    this.state.topMaps.find(x, x, near, z, z)
    for (let i = 0; i < near.count; i++) {
      const { map } = near.items[i]
      const kind = kindUnder(map, x, z)
      if (kind?.roof && y >= map.y - ON_FLOOR && y < map.y + map.roofOf(kind) - ON_FLOOR) return true
    }
    return false
  }

  floorY(x: number, y: number, z: number): number {
    return this.highestUpTo(x, y + ON_FLOOR, z, false)
  }

  coverY(x: number, z: number): number {
    return this.highestUpTo(x, Infinity, z, true)
  }

  readFloor(out: Wetness): Wetness {
    const { state } = this
    const { map, column, row, isRoof, x, z, pondDepth, substance } = this.met
    const { substanceIndex, fromAbove } = map.kindAt(column, row)
    const kind = fromAbove as TopKind
    const at = isRoof ? sharedRow(state, substanceIndex, EXPOSURES.open) : floorRow(state, map, column, row, 0.5)
    readEvenRow(state, x, SUBSTANCE_LIST[substanceIndex], at, out)
    if (substance === ICE || pondDepth > 0) out.waterMm = out.snowMm = 0
    const hasHollows = !isRoof && !kind.isGrassy && map.heightOf(kind) + kind.water === 0
    out.pooledMm = hasHollows ? depthInHollows(state, x, z, out.pooledMm) : 1000 * pondDepth
    return out
  }

  lightPassed(way: Way, isEndless: boolean): number {
    const passed = Number(!isStopped(this.state, way, this.highest))
    return isEndless ? mix(passed, 1, this.skyLight) : passed
  }

  skyShare(x: number, y: number, z: number): number {
    if (this.skyLight === 1 || y >= this.highest) return 1
    return mix(openSky(this.state, x, y, z, this.highest), 1, this.skyLight)
  }

  /** Of floors at one height, that of the younger map counts. */
  private highestUpTo(x: number, limit: number, z: number, mustStopRain: boolean): number {
    const { met } = this
    let highest = -Infinity
    this.state.topMaps.find(x, x, near, z, z)
    for (let i = 0; i < near.count; i++) {
      const { map } = near.items[i]
      const kind = kindUnder(map, x, z)
      if (!kind) continue
      const roofY = map.y + map.roofOf(kind)
      const floorY = map.y + map.heightOf(kind)
      const counts = kind.stopsRain || !mustStopRain
      const isRoof = roofY > floorY && roofY <= limit && (counts || kind.roof > 0)
      if (!isRoof && !(counts && kind.hasFloor && !map.isOverhead && floorY <= limit)) continue
      const y = isRoof ? roofY : floorY
      if (y < highest || (y === highest && map.handle < met.map.handle)) continue
      highest = y
      this.meet(map, kind, isRoof)
    }
    met.x = x
    met.z = z
    return highest
  }

  private meet(map: TileMap, kind: TopKind, isRoof: boolean): void {
    const { met } = this
    const isPond = kind.water > 0 && !isRoof
    const isFrozen = isPond && pondIce(this.state) > 0.5
    met.map = map
    met.column = cell.column
    met.row = cell.row
    met.isRoof = isRoof
    met.substance = isFrozen ? ICE : isPond ? OPEN_WATER : map.kindAt(cell.column, cell.row).substance
    met.pondDepth = isPond && !isFrozen ? kind.water * map.size : 0
  }
}
