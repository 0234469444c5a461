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

/** What would raise its column by less than this, in metres, is left there to flow. */
const HIGHEST_HEAP = 0.5

const queue = new List<Run>()

/** Returns what a run had no room for or, below 0, did not have. */
function take(state: SideWaterState, water: MapWater, run: Run, cells: number, top: number): number {
  const taken =
    cells > 0 ? Math.min(cells, Math.max(run.amountBelow(top) - run.amount, 0)) : Math.max(cells, run.ice - run.amount)
  if (taken === 0) return cells
  if (run.isPit) meter(state, water, 'drainedCubicMeters', taken)
  else {
    run.amount = Math.max(run.amount + taken, run.ice)
    wake(state, water, water.measure(run))
    store(state, water, run)
  }
  return cells - taken
}

function begin(water: MapWater, first: Run): void {
  first.visit = ++water.visit
  queue.clear()
  queue.push(first)
}

/** Queues the runs beyond the sills that are lower than a height. */
function passOn(water: MapWater, run: Run, height: number, onlyWet: boolean): void {
  const openings = water.openingsOf(run)
  for (let n = 0; n < openings.length; n++) {
    const next = openings[n].beyond(run)
    const { sill } = openings[n]
    if (next.visit === water.visit || sill >= height || (onlyWet && next.level <= sill)) continue
    next.visit = water.visit
    queue.push(next)
  }
}

/** Adds to a run up to a height or, below 0, takes from it; and then likewise to the nearest beyond. Returns what is left. */
export function spread(state: SideWaterState, water: MapWater, first: Run, cells: number, top = Infinity): number {
  begin(water, first)
  for (let i = 0; i < queue.count && cells !== 0; i++) {
    const run = queue.items[i]
    const { level } = run
    cells = take(state, water, run, cells, top)
    if (cells !== 0 && !run.isPit) passOn(water, run, cells < 0 ? level : top, cells < 0)
  }
  return cells
}

/** Whether so much would fill the hollow round a run to a height. */
function reaches(water: MapWater, first: Run, cells: number, top: number): boolean {
  begin(water, first)
  for (let i = 0; i < queue.count; i++) {
    const run = queue.items[i]
    cells -= Math.max(run.amountBelow(top) - run.amount, 0)
    if (cells < 0 || run.isPit) return false
    passOn(water, run, top, false)
  }
  return true
}

/** Much water at once is laid level, since a tower of it would throw itself out of its basin. What would spill is left as a heap. */
function fill(state: SideWaterState, water: MapWater, run: Run, cells: number): number {
  if (run.isPit || cells * water.size <= HIGHEST_HEAP) return spread(state, water, run, cells)
  let top = run.surface
  for (let step = cells + 1, halvings = 0; halvings < 60; step /= 2, halvings++)
    if (reaches(water, run, cells, top + step)) top += step
  const left = spread(state, water, run, cells, top)
  return left > 0 ? spread(state, water, run, left) : 0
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
