// The water of all side maps, as the one liquid that the base asks about.

import { List } from '../ecs/list'
import { length2, mix } from '../math/scalar'
import type { SideWaterState } from '../state/features'
import type { Fall, Liquid } from '../state/level'
import type { MapWater } from '../state/side-water/map-water'
import type { Opening, Run } from '../state/side-water/run'
import type { TileMap } from '../state/tile-map'

/** Ice this thick, in metres, is a floor. */
const BEARING_ICE = 0.001
/** Less is a film on the floor. */
const THINNEST = 0.01

/** Two falls this deep, in cells, meet over a hole that is one cell wide. */
const CLOSES_OVER = 0.6

const near = new List<TileMap>()

/** The narrowest map that holds water and has the point within it, or else the widest that it is in or over. */
export function mapToPourIn({ maps }: SideWaterState, x: number, y: number): TileMap | undefined {
  let widest: TileMap | undefined
  let inner: TileMap | undefined
  maps.find(x, x, near)
  for (let i = 0; i < near.count; i++) {
    const map = near.items[i]
    const column = Math.floor((x - map.x) / map.size)
    if (column < 0 || column >= map.columns || Math.floor((map.y - y) / map.size) >= map.rows) continue
    if (!widest || widthOf(map) > widthOf(widest)) widest = map
    if (map.hasWater && y <= map.y && (!inner || widthOf(map) < widthOf(inner))) inner = map
  }
  return inner ?? widest
}

function widthOf({ columns, size }: TileMap): number {
  return columns * size
}

export function isWet({ size }: MapWater, run: Run): boolean {
  return run.amount > 0 && (run.level - run.low) * size > THINNEST
}

export function isFrozen({ size }: MapWater, run: Run): boolean {
  return run.ice * size >= BEARING_ICE
}

/** The mean over its depth, to the right, in m/s. `along` is a share of its width. */
export function flowOf(water: MapWater, run: Run, along: number): number {
  if (run.wakefulTicks === 0) return 0
  const openings = water.openingsOf(run)
  let flux = 0
  let fastest = 0
  for (let i = 0; i < openings.length; i++) {
    flux += openings[i].flux * (openings[i].left === run ? along : 1 - along)
    fastest = Math.max(fastest, Math.abs(openings[i].speed))
  }
  return Math.sign(flux) * Math.min(Math.abs(flux) / (run.surface - run.low), fastest) * water.size
}

/** How far the water that leaves a run by an opening drops, in cells. */
export function dropOf({ map }: MapWater, run: Run, opening: Opening): number {
  if (opening.flux === 0 || opening.flux > 0 !== (opening.left === run)) return 0
  const to = opening.beyond(run)
  // On a slope it runs on.
  return opening.sill - (to.isPit ? -map.rows : Math.max(to.level, to === opening.right ? to.left : to.right))
}

/** The lake over a hole in its bed: its bed there, and its surface at the run's left and right edges. */
export const funnel = { bottom: 0, tops: [0, 0] }

/** A run has one level, which under such a hole is far down. Returns whether deep water pours into it from both sides, and sets `funnel`. */
export function findFunnel(water: MapWater, run: Run): boolean {
  if (run.wakefulTicks === 0 && !run.isPit) return false
  const openings = water.openingsOf(run)
  funnel.bottom = funnel.tops[0] = funnel.tops[1] = -Infinity
  for (let i = 0; i < openings.length; i++) {
    const from = openings[i].beyond(run)
    const top = Math.min(from.level, openings[i].top)
    if (dropOf(water, from, openings[i]) <= 0 || top - openings[i].sill < CLOSES_OVER) continue
    funnel.tops[Number(openings[i].left === run)] = top
    funnel.bottom = Math.max(funnel.bottom, openings[i].sill)
  }
  return Math.min(funnel.tops[0], funnel.tops[1]) > funnel.bottom
}

/** While water moves, a run that holds none may still be a funnel, whether or not it has been looked at. */
function runIn(water: MapWater, column: number, row: number): Run | undefined {
  const { columns, rows } = water.map
  if (column < 0 || column >= columns || row >= rows) return undefined
  return water.awake.count > 0 ? water.runAt(column, Math.max(row, -1)) : water.knownAt(column, row)
}

export class SideLiquid implements Liquid {
  surfaceY = 0
  topY = 0
  flowX = 0
  isFrozen = false
  /** What `find` last found. */
  water: MapWater | undefined = undefined
  run: Run | undefined = undefined

  constructor(private readonly state: SideWaterState) {}

  /** Of several maps, the one with the highest surface counts. */
  find(x: number, y: number): boolean {
    const { maps, mapWaters } = this.state
    this.run = undefined
    maps.find(x, x, near)
    for (let i = 0; i < near.count; i++) {
      const map = near.items[i]
      const water = mapWaters.get(map.handle)
      const u = (x - map.x) / map.size
      const run = water && runIn(water, Math.floor(u), Math.floor((map.y - y) / map.size))
      if (!water || !run) continue
      const bottom = map.y - map.rows * map.size
      const isInFunnel = findFunnel(water, run) && y >= bottom + funnel.bottom * map.size
      if (!isInFunnel && !isWet(water, run)) continue
      const level = isInFunnel ? (funnel.tops[0] + funnel.tops[1]) / 2 : run.level
      const along = u - run.column
      const surfaceY = bottom + level * map.size
      if (y < bottom + mix(run.left, run.right, along) * map.size || (this.run && surfaceY <= this.surfaceY)) continue
      this.water = water
      this.run = run
      this.surfaceY = surfaceY
      this.topY = bottom + Math.min(level, run.ceiling) * map.size
      this.flowX = isInFunnel ? 0 : flowOf(water, run, along) + 0
      this.isFrozen = isFrozen(water, run)
    }
    return this.run !== undefined
  }

  isUnder(x: number, y: number): boolean {
    return this.find(x, y) && y < this.surfaceY
  }

  highestBetween(minX: number, maxX: number): number {
    const { maps, mapWaters } = this.state
    let highest = -Infinity
    maps.find(minX, maxX, near)
    for (let i = 0; i < near.count; i++) {
      const { x, y, size, rows, columns, handle } = near.items[i]
      const water = mapWaters.get(handle)
      const last = Math.min(Math.floor((maxX - x) / size), columns - 1)
      for (let column = Math.max(Math.floor((minX - x) / size), 0); water && column <= last; column++) {
        const run = water.knownAt(column, -1)
        if (run && run.amount > 0) highest = Math.max(highest, y + (run.level - rows) * size)
      }
    }
    return highest
  }

  loudestFall(x: number, y: number, out: Fall): Fall {
    const { mapWaters } = this.state
    let loudest = (out.power = 0)
    for (const water of mapWaters.values()) {
      const { map, size, awake } = water
      for (let i = 0; i < awake.count; i++) {
        const run = awake.items[i]
        for (const opening of water.openingsOf(run)) {
          const drop = Math.min(dropOf(water, run, opening), opening.sill)
          const power = Math.abs(opening.flux) * drop * size * size * size
          const fallX = map.x + (opening.beyond(run).column + 0.5) * size
          const fallY = map.y + (opening.sill - drop / 2 - map.rows) * size
          const apart = 1 + length2(fallX - x, fallY - y)
          const loudness = power / (apart * apart)
          if (loudness <= loudest) continue
          loudest = loudness
          out.x = fallX
          out.y = fallY
          out.power = power
        }
      }
    }
    return out
  }
}
