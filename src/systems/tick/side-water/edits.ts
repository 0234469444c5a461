// What becomes of water when cells are laid, dug or replaced.

import { loadCells } from '../../../commands/tile-chunks'
import type { EntityPatch } from '../../../commands/types'
import { hasCells } from '../../../components/tile-cells'
import { type Handle, rowOf } from '../../../ecs/entities'
import type { SideWaterState } from '../../../state/features'
import type { CellArea } from '../../../state/level'
import type { MapWater } from '../../../state/side-water/map-water'
import type { Run } from '../../../state/side-water/run'
import { floorRowOf, shapeRun } from '../../../state/side-water/shape'
import type { TileMap } from '../../../state/tile-map'
import { spread } from './pouring'
import { dropRow, forgetWater, meter, reload, store, wake, waterOf } from './rows'

const byRow = (a: Run, b: Run): number => a.row - b.row

/** The runs of a column that reach between two heights, from the lowest up. */
function runsBetween(water: MapWater, column: number, low: number, high: number): Run[] {
  const { rows, columns } = water.map
  const found: Run[] = []
  const lastRow = Math.max(rows - Math.ceil(high), -1)
  for (let row = rows - 1 - Math.floor(low); row >= lastRow && column >= 0 && column < columns;) {
    const run = water.runAt(column, row)
    if (run) found.push(run)
    row = (run?.topRow ?? row) - 1
  }
  return found
}

/** Full runs begin with the pressure of the water that they are part of, so that a lake as it was laid is at rest. */
function pressurize(state: SideWaterState, water: MapWater, laid: Run[]): void {
  const visit = ++water.visit
  for (const first of laid) {
    if (first.visit === visit || first.amount < first.capacity) continue
    const body = [Object.assign(first, { visit })]
    let level = first.level
    for (const run of body) {
      for (const opening of water.openingsOf(run)) {
        const next = opening.beyond(run)
        if (next.visit === visit || next.level <= opening.sill) continue
        level = Math.max(level, next.level)
        if (next.amount >= next.capacity) body.push(Object.assign(next, { visit }))
      }
    }
    for (const run of body) store(state, water, water.measure(Object.assign(run, { head: level - run.ceiling })))
  }
}

/** Fills the cells of an area that are of a kind with `water`, as far as they are not under water already. */
function layWater(state: SideWaterState, water: MapWater, { column, row, columns, rows }: CellArea): void {
  const { map } = water
  const added = new Map<Run, number>()
  for (let x = column; x < column + columns; x++) {
    for (let y = row; y < row + rows; y++) {
      const share = map.kindAt(x, y).water
      const run = share > 0 && water.runAt(x, y)
      if (!run || run.isPit) continue
      const base = map.rows - y - 1
      const cells = run.amountBelow(base + share) - run.amountBelow(Math.max(base, run.level))
      if (cells > 0) added.set(run, (added.get(run) ?? 0) + cells)
    }
  }
  for (const [run, cells] of added) {
    run.amount = Math.min(run.amount + cells, run.capacity)
    wake(state, water, water.measure(run), 1)
    store(state, water, run)
    state.pools.waterRun.settled[run.at] = 0
    state.stage.hasNewRows = true
  }
  pressurize(state, water, [...added.keys()])
}

/** Gives the water of a run that is no more to those that took its place. What is now solid pushes the rest aside. */
function rehouse(state: SideWaterState, water: MapWater, old: Run): void {
  const top = Math.min(old.heightOf(old.amount), old.ceiling)
  const heirs = runsBetween(water, old.column, old.low, top)
  let left = old.amount
  for (const run of heirs) {
    const cells = Math.min(Math.max(old.amountBelow(run.ceiling) - old.amountBelow(run.low + run.rise / 2), 0), left)
    left -= cells - spread(state, water, run, cells)
    if (run.at < 0) continue
    if (run.amount >= run.capacity) run.head = Math.max(old.level - run.ceiling, 0)
    else if (run.ceiling > top) run.ice = Math.min(run.ice + old.ice, run.amount)
    store(state, water, water.measure(run))
  }
  const beside = [-1, 1].flatMap((side) => runsBetween(water, old.column + side, old.low, top).slice(-1))
  const others = [...beside, ...runsBetween(water, old.column, old.low, Math.min(top + 1, old.ceiling)).reverse()]
  if (beside.length === 2) left -= left / 2 - spread(state, water, beside[1], left / 2)
  for (const run of others) left = spread(state, water, run, left)
  meter(state, water, 'squeezedCubicMeters', left)
}

function isAsItWas({ map }: MapWater, run: Run): boolean {
  if (floorRowOf(map, run.column, run.row) !== run.row) return false
  const now = shapeRun(map, run.column, run.row)
  return now.left === run.left && now.right === run.right && now.ceiling === run.ceiling && now.isPit === run.isPit
}

function reshape(state: SideWaterState, water: MapWater, first: number, last: number): void {
  const runsOf = (column: number): Run[] => [...(water.columns.get(column) ?? [])].sort(byRow)
  const near = Array.from({ length: last - first + 3 }, (_, i) => runsOf(first - 1 + i)).flat()
  const gone = new Set(near.filter((run) => !isAsItWas(water, run)))
  for (const run of gone) dropRow(state, run)
  for (const { column } of gone)
    water.columns.set(
      column,
      runsOf(column).filter((run) => !gone.has(run)),
    )
  const awake = water.awake.items.slice(0, water.awake.count).filter((run) => !gone.has(run))
  water.awake.clear()
  for (const run of awake) water.awake.push(run)
  for (const run of near) run.openings = undefined
  water.catchments = undefined
  for (const run of near) if (run.at >= 0) wake(state, water, run)
  for (const run of gone) if (run.amount > 0) rehouse(state, water, run)
}

export function afterEdit(state: SideWaterState, handle: Handle, area: CellArea): void {
  const map = state.maps.byHandle.get(handle) as TileMap
  const water = state.mapWaters.get(handle)
  if (water) reshape(state, water, area.column, area.column + area.columns - 1)
  if (map.hasWater) layWater(state, waterOf(state, map), area)
}

export function patchWater(state: SideWaterState, handle: Handle, patch: EntityPatch | undefined): void {
  const water = state.mapWaters.get(handle)
  if (patch ? patch.tiles === undefined : !water) return
  const row = rowOf(state.tables.tiles, handle)
  const isNew = row < 0 || hasCells(patch?.tiles ?? {})
  if (!isNew && !(water && patch?.tiles?.kinds)) return
  if (isNew && water) forgetWater(state, handle)
  if (state.waterCache.isStale) reload(state)
  if (row < 0) return
  const map = loadCells(state, state.maps.obtain(state.stage.placeOf(handle)), row)
  if (!isNew) reshape(state, waterOf(state, map), 0, map.columns - 1)
  else if (map.hasWater)
    layWater(state, waterOf(state, map), { column: 0, row: 0, columns: map.columns, rows: map.rows })
}
