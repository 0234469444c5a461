// Puts water in and takes it out.

import type { Pour } from '../../../components/side-water'
import type { Patch } from '../../../ecs/fields'
import { List } from '../../../ecs/list'
import { mapToPourIn } from '../../../queries/side-water'
import type { SideWaterState } from '../../../state/features'
import type { MapWater } from '../../../state/side-water/map-water'
import type { Run } from '../../../state/side-water/run'
import { refreshStage } from '../stage-build'
import { meter, store, wake, waterOf } from './rows'

/** In metres. */
const FIRST_LAYER = 0.5
const LAYER_GROWTH = 1.1
const MOST_LAYERS = 40

const queue = new List<Run>()

/** Returns what a run had no room for or, below 0, did not have. */
function take(state: SideWaterState, water: MapWater, run: Run, cells: number, most: number): number {
  const taken =
    cells > 0
      ? Math.min(cells, Math.max(Math.min(run.capacity - run.amount, most), 0))
      : Math.max(cells, run.ice - run.amount)
  if (taken === 0) return cells
  if (run.isPit) meter(state, water, 'drainedCubicMeters', taken)
  else {
    run.amount = Math.max(run.amount + taken, run.ice)
    wake(state, water, water.measure(run))
    store(state, water, run)
  }
  return cells - taken
}

/**
 * Adds to a run or, below 0, takes from it; and then likewise to the nearest that its water touches. Returns what is left.
 * None rises by more than `layer`, nor to more than that above the first.
 */
export function spread(state: SideWaterState, water: MapWater, first: Run, cells: number, layer = Infinity): number {
  const top = first.level + layer
  first.visit = ++water.visit
  queue.clear()
  queue.push(first)
  for (let i = 0; i < queue.count && cells !== 0; i++) {
    const run = queue.items[i]
    const { level } = run
    cells = take(state, water, run, cells, Math.min(layer, top - level))
    if (cells === 0 || run.isPit) continue
    const openings = water.openingsOf(run)
    for (let n = 0; n < openings.length; n++) {
      const next = openings[n].beyond(run)
      const { sill } = openings[n]
      if (next.visit === water.visit || sill >= top || (cells < 0 && Math.min(level, next.level) <= sill)) continue
      next.visit = water.visit
      queue.push(next)
    }
  }
  return cells
}

/** Much water at once is laid in ever thicker layers, since a tower of it would throw itself out of its basin. */
function fill(state: SideWaterState, water: MapWater, run: Run, cells: number): number {
  let layer = FIRST_LAYER / water.size
  for (let round = 0; round < MOST_LAYERS && cells > 0 && !run.isPit; round++, layer *= LAYER_GROWTH)
    cells = spread(state, water, run, cells, layer)
  return spread(state, water, run, cells)
}

function pourAt(state: SideWaterState, x: number, y: number, cubicMeters: number): void {
  const map = mapToPourIn(state, x, y)
  if (!map || cubicMeters === 0) return
  const water = waterOf(state, map)
  const run = water.runAt(Math.floor((x - map.x) / map.size), Math.max(Math.floor((map.y - y) / map.size), -1))
  const cells = cubicMeters / (map.size * map.size)
  const left = run ? fill(state, water, run, cells) : cells
  if (left > 0) meter(state, water, 'squeezedCubicMeters', left)
}

export function pour(
  state: SideWaterState,
  { pour: { x = 0, y = 0, cubicMeters = 1 } }: { pour: Patch<typeof Pour> },
): void {
  refreshStage(state)
  pourAt(state, x, y, cubicMeters)
}

export function runSprings(state: SideWaterState): void {
  const { entity, litersPerSecond, count } = state.tables.spring
  for (let row = 0; row < count; row++) {
    const { x, y } = state.stage.placeOf(entity[row])
    pourAt(state, x, y, litersPerSecond[row] / 1000 / state.clock.tickRate)
  }
}
