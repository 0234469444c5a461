// All the side maps of a world, as the one solid that the base asks about.

import { cosDeg, sinDeg } from '../../math/portable'
import { List } from '../../ecs/list'
import { clamp, mix } from '../../math/scalar'
import type { Wetness } from '../../physics/balance'
import { Way } from '../../physics/shadow'
import { SUBSTANCE_LIST } from '../../physics/substances'
import { MISS } from '../../physics/sweep'
import type { TileState } from '../../state/features'
import { type Level, MEETS } from '../../state/level'
import type { TileMap } from '../../state/tile-map'
import { lightPassed, skyShare } from './light'
import { CLEARANCE, cell, floorInMap, isSolidInMap, sweepMap } from './walk'
import { readTileFloor } from './wetness'

/** A wall shelters about ten times its height behind it. These rays look upwind over it, and then higher. */
const WIND_RAYS = [6, 14, 30].map((degrees) => [cosDeg(degrees), sinDeg(degrees)])
const SKY_RAYS = [15, 40, 65, 90, 115, 140, 165].map((degrees) => [cosDeg(degrees), sinDeg(degrees)])
const RAY_METERS = 40
/** Eddies bring this share of the wind to a sheltered place under the open sky. */
const EDDY_SHARE = 0.25

const ray = new Way()
const near = new List<TileMap>()

export class TileLevel implements Level {
  readonly met = { handle: 0, substance: SUBSTANCE_LIST[0], map: undefined as unknown as TileMap, column: 0, row: 0 }
  /** No map reaches above or below these. */
  top = 0
  bottom = 0
  /** The least side of a cell, in metres. */
  finestSize = 1
  skyLight = 1
  /** Of all its maps together, as each has them. */
  meets = 0
  emissiveNits = 0
  widest: TileMap | undefined = undefined
  /** The maps that have moved in this tick. */
  readonly moved = new List<TileMap>()
  private floorX = 0

  constructor(private readonly state: TileState) {}

  get hasMoved(): boolean {
    return this.moved.count > 0
  }

  carry(point: { x: number; y: number }): void {
    for (let i = 0; i < this.moved.count; i++) {
      const map = this.moved.items[i]
      const x = point.x + map.movedX
      const y = point.y + map.movedY
      const floorY = floorInMap(map, x, y + CLEARANCE)
      if (floorY < y - CLEARANCE) continue
      point.x = x
      point.y = floorY
      return
    }
  }

  isSolid(x: number, y: number): boolean {
    this.state.maps.find(x, x, near, y, y)
    for (let i = 0; i < near.count; i++) if (isSolidInMap(near.items[i], x, y)) return true
    return false
  }

  sweep(way: Way, meets: number): number {
    const { x, y, alongX, alongY } = way
    const toX = x + alongX
    const toY = y + alongY
    let first = MISS
    // With one map, the search would cost as much as most walks do.
    if (this.widest && this.state.maps.byHandle.size === 1) {
      near.clear()
      near.push(this.widest)
    } else this.state.maps.find(Math.min(x, toX), Math.max(x, toX), near, Math.min(y, toY), Math.max(y, toY))
    for (let i = 0; i < near.count; i++) {
      const at = sweepMap(near.items[i], way, first === MISS ? 1 : first, meets)
      if (at === MISS) continue
      first = at
      this.meet(near.items[i])
    }
    return first
  }

  isCovered(x: number, y: number, lean: number): boolean {
    const rise = this.top - y
    return rise > 0 && this.cast(x, y + CLEARANCE, -lean * rise, rise) !== MISS
  }

  /** The height at which rain that passes a point comes to rest, or -Infinity. Sets `met`. */
  landing(x: number, y: number, lean: number): number {
    const fall = y - this.bottom + 1
    const at = fall > 1 ? this.cast(x, y, lean * fall, -fall) : MISS
    return at === MISS ? -Infinity : y - at * fall
  }

  highestBetween(minX: number, maxX: number): number {
    let highest = -Infinity
    this.state.maps.find(minX, maxX, near)
    for (let i = 0; i < near.count; i++) {
      const { x, y, size, columns, rows, tops } = near.items[i]
      const last = Math.min(columns - 1, Math.floor((maxX - x) / size))
      let top = rows
      for (let column = Math.max(0, Math.floor((minX - x) / size)); column <= last; column++)
        top = Math.min(top, tops[column])
      if (top < rows) highest = Math.max(highest, y - top * size)
    }
    return highest
  }

  floorY(x: number, y: number): number {
    let highest = -Infinity
    this.state.maps.find(x, x, near)
    for (let i = 0; i < near.count; i++) {
      const floor = floorInMap(near.items[i], x, y)
      if (floor <= highest) continue
      highest = floor
      this.meet(near.items[i])
    }
    this.floorX = x
    return highest
  }

  readFloor(out: Wetness): Wetness {
    const { map, column, row } = this.met
    return readTileFloor(this.state, map, column, row, clamp((this.floorX - map.x) / map.size - column, 0, 1), out)
  }

  windOpenness(x: number, y: number): number {
    const open = this.openShare(x, y, WIND_RAYS, this.state.air.windX > 0 ? -1 : 1)
    return open < 1 && !this.isCovered(x, y, 0) ? mix(EDDY_SHARE, 1, open) : open
  }

  openness(x: number, y: number): number {
    return this.openShare(x, y, SKY_RAYS, 1)
  }

  lightPassed(way: Way, isEndless: boolean): number {
    return lightPassed(this, way, isEndless)
  }

  skyShare(x: number, y: number): number {
    return this.skyLight === 1 ? 1 : mix(skyShare(this, x, y + CLEARANCE), 1, this.skyLight)
  }

  private openShare(x: number, y: number, rays: number[][], side: number): number {
    let open = 0
    for (let i = 0; i < rays.length; i++)
      if (this.cast(x, y + CLEARANCE, side * RAY_METERS * rays[i][0], RAY_METERS * rays[i][1]) === MISS) open++
    return open / rays.length
  }

  private cast(x: number, y: number, alongX: number, alongY: number): number {
    ray.x = x
    ray.y = y
    ray.alongX = alongX
    ray.alongY = alongY
    return this.sweep(ray, MEETS.STOPS_RAIN)
  }

  private meet(map: TileMap): void {
    const { met } = this
    met.map = map
    met.handle = map.handle
    met.column = cell.column
    met.row = cell.row
    met.substance = map.kindAt(cell.column, cell.row).substance
  }
}
