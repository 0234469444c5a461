// Ground that a cloud has wetted, until it is like the open ground again.
import { rowOf } from '../../../ecs/entities'
import { List } from '../../../ecs/list'
import { addRow, removeRowInOrder } from '../../../ecs/table'
import { Wetness, settle, soak } from '../../../physics/balance'
import { heaviestRain, openRainAt } from '../../../queries/cover'
import { CELL_WIDTH, cellRow, readWetness } from '../../../queries/ground'
import type { StageCloud } from '../../../state/parts'
import { GROUND, type State } from '../../../state/state'
import { exposeGround } from './surfaces'
import { type Ledger, writeWetness } from './turns'

const ALIKE_MM = 0.002

const near = new List<StageCloud>()
const wet = new Wetness()
const open = new Wetness()

export const CELLS: Ledger = {
  rowsPerTick: 64,
  rowsOf: (state) => state.pools.groundCell,
  settle(state, row) {
    const { groundCell } = state.pools
    settle(wet, exposeGround(state, openRainAt(state, groundCell.index[row] * CELL_WIDTH)))
    readOpen(state)
    groundCell.waterMm[row] = Math.max(wet.waterMm, open.waterMm)
    groundCell.soakedMm[row] = Math.max(wet.soakedMm, open.soakedMm)
    groundCell.iceMm[row] = Math.max(wet.iceMm, open.iceMm)
    groundCell.snowMm[row] = Math.max(wet.snowMm, open.snowMm)
    groundCell.pooledMm[row] = Math.max(wet.pooledMm, open.pooledMm)
  },
  soak(state, row, hours) {
    const { groundCell } = state.pools
    soak(
      readWetness(groundCell, row, wet),
      exposeGround(state, openRainAt(state, groundCell.index[row] * CELL_WIDTH)),
      hours,
    )
    writeWetness(groundCell, row, wet)
  },
}

function readOpen({ tables: { wettable } }: State): Wetness {
  return readWetness(wettable, rowOf(wettable, GROUND), open)
}

/** Under a cloud that was there from the start, it begins in balance. Under one that comes, it begins as it was. */
function insertCell(state: State, row: number, index: number): void {
  const { groundCell } = state.pools
  const { tick, worldSeconds } = state.clock
  addRow(groundCell)
  for (const column of groundCell.columns) column.copyWithin(row + 1, row, groundCell.count - 1)
  groundCell.index[row] = index + 0
  groundCell.settled[row] = tick > 0 ? 1 : 0
  groundCell.balancedAt[row] = worldSeconds
  writeWetness(groundCell, row, readOpen(state))
}

function growUnder(state: State, { minX, maxX }: StageCloud): void {
  const { groundCell } = state.pools
  const first = Math.ceil(minX / CELL_WIDTH)
  const last = Math.floor(maxX / CELL_WIDTH)
  let row = cellRow(state, first)
  if (cellRow(state, last + 1) - row === last + 1 - first) return
  for (let index = first; index <= last; index++, row++) {
    if (row === groundCell.count || groundCell.index[row] !== index) insertCell(state, row, index)
  }
}

/** Gives the ground under every cloud its cells. */
export function growCells(state: State): void {
  const { stage } = state
  const { bareClouds, clouds } = stage
  if (state.clock.tick === 0) {
    state.pools.groundCell.count = 0
    stage.markAllBare()
  }
  for (let i = 0; i < bareClouds.count; i++) {
    const cloud = bareClouds.items[i]
    cloud.isBare = false
    if (clouds.byHandle.get(cloud.handle) === cloud) growUnder(state, cloud)
  }
  bareClouds.clear()
}

/** Looks at one cell in a tick. */
export function dropSettledCells(state: State): void {
  const { groundCell } = state.pools
  if (groundCell.count === 0) return
  const row = state.clock.tick % groundCell.count
  const x = groundCell.index[row] * CELL_WIDTH
  readWetness(groundCell, row, wet)
  readOpen(state)
  const apart = Math.abs(wet.waterMm - open.waterMm) + Math.abs(wet.soakedMm - open.soakedMm)
  if (
    apart +
      Math.abs(wet.pooledMm - open.pooledMm) +
      Math.abs(wet.snowMm - open.snowMm) +
      Math.abs(wet.iceMm - open.iceMm) >
    ALIKE_MM
  )
    return
  if (heaviestRain(state, x, x) !== state.weather.rainMmPerHour) return
  removeRowInOrder(groundCell, row)
  // A cloud that gives no rain may still be over it.
  state.stage.clouds.find(x - CELL_WIDTH, x + CELL_WIDTH, near)
  for (let i = 0; i < near.count; i++) state.stage.markBare(near.items[i])
}
