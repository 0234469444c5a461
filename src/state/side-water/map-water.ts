// A map's water in the form that the flow and the queries walk. It is a cache of the map's rows of `waterRun`.

import { List } from '../../ecs/list'
import { clamp } from '../../math/scalar'
import { GRAVITY } from '../../physics/rain'
import type { SideWaterState } from '../features'
import type { TileMap } from '../tile-map'
import { Opening, Run } from './run'
import { floorRowOf, laidLevel, shapeRun } from './shape'

type Rows = SideWaterState['pools']['waterRun']

/** A tick is cut into steps in which water this fast, in m/s, goes one cell; but into no more than so many. */
const FASTEST = 24
const MOST_STEPS = 4
/** No wave goes farther in a step than the root of this, in cells. */
export const COURANT_SQUARED = 0.4
/** The level of a pit. */
const FAR_BELOW = -1e9

/** Where the rain of some columns gathers. */
export interface Catchment {
  readonly hollow: Run
  columns: number
  /** The sum over them of what their ground soaks up, in mm/h. */
  soaks: number
}

export class MapWater {
  /** The runs that have been looked at, by column. */
  readonly columns = new Map<number, Run[]>()
  /** In order of place, once `isSorted`, so that sums over them never depend on history. */
  readonly awake = new List<Run>()
  isSorted = true
  /** Found when rain first needs them. */
  catchments: Catchment[] | undefined = undefined
  /** Counts searches. */
  visit = 0

  /** Of a cell, in metres. */
  readonly size: number
  /** In cells a second squared. */
  readonly gravity: number
  /** In a tick, and the length of one. */
  readonly steps: number
  readonly seconds: number

  constructor(
    readonly map: TileMap,
    private readonly pools: { readonly waterRun: Rows },
    tickRate: number,
  ) {
    this.size = map.size
    this.gravity = GRAVITY / map.size
    this.steps = clamp(Math.ceil(FASTEST / (map.size * tickRate)), 1, MOST_STEPS)
    this.seconds = 1 / (tickRate * this.steps)
  }

  /** The run that a cell is in, unless the cell is all solid. A row above the map is in its column's top run. */
  runAt(column: number, row: number): Run | undefined {
    const known = this.knownAt(column, row)
    if (known) return known
    const floorRow = floorRowOf(this.map, column, row)
    if (Number.isNaN(floorRow)) return undefined
    const run = shapeRun(this.map, column, floorRow)
    this.columns.set(column, [...(this.columns.get(column) ?? []), run])
    return this.measure(run)
  }

  /** The same among those that have been looked at, which all that hold water have. */
  knownAt(column: number, row: number): Run | undefined {
    const runs = this.columns.get(column)
    for (let i = 0; runs && i < runs.length; i++) if (row <= runs[i].row && row >= runs[i].topRow) return runs[i]
    return undefined
  }

  openingsOf(run: Run): Opening[] {
    return (run.openings ??= [...this.findOpenings(run, -1), ...this.findOpenings(run, 1)])
  }

  /**
   * A full run takes a little more as its pressure rises, as if a thin slot rose from its ceiling (Preissmann 1961).
   * This is the slot's width: the thinnest whose waves a step can follow.
   */
  slotOf({ ceiling, low }: Run): number {
    return Math.min((this.gravity * this.seconds * this.seconds * Math.max(ceiling - low, 1)) / COURANT_SQUARED, 1)
  }

  /** Works out its level from what it holds. */
  measure(run: Run): Run {
    run.level = run.isPit ? FAR_BELOW : run.heightOf(run.amount)
    if (run.head > 0 || run.level > run.ceiling)
      run.level = Math.max(run.level, run.ceiling + run.head + (run.amount - run.capacity) / this.slotOf(run))
    run.driving = run.level
    return run
  }

  private findOpenings(run: Run, side: number): Opening[] {
    const column = run.column + side
    if (column < 0 || column >= this.map.columns) {
      const outside = this.measure(Object.assign(new Run(column, this.map.rows), { isPit: true }))
      return this.open(run, outside, side, laidLevel(this.map, run))
    }
    const found: Opening[] = []
    for (let row = run.row; row >= run.topRow && row > -Infinity;) {
      const next = this.runAt(column, row)
      if (next) found.push(...this.open(run, next, side, -Infinity))
      row = (next?.topRow ?? row) - 1
    }
    return found
  }

  /** None, or the one between two runs. */
  private open(run: Run, next: Run, side: number, leastSill: number): Opening[] {
    const known = next.openings?.find((opening) => opening.beyond(next) === run)
    if (known) return [known]
    const [left, right] = side > 0 ? [run, next] : [next, run]
    const sill = Math.max(left.right, right.left, leastSill)
    const opening = new Opening(left, right, sill, Math.min(left.ceiling, right.ceiling))
    const { keeper } = opening
    const rows = this.pools.waterRun
    if (keeper.at >= 0) {
      opening.speed = (keeper === left ? rows.rightSpeed : rows.leftSpeed)[keeper.at]
      opening.flux = (keeper === left ? rows.rightFlux : rows.leftFlux)[keeper.at]
    }
    return opening.top > sill ? [opening] : []
  }
}
