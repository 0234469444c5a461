import type { List } from '../../../ecs/list'
import type { Wetness } from '../../../physics/balance'
import type { WetRows } from '../../../queries/ground'
import type { State } from '../../../state/state'

/** One kind of thing that keeps a water balance. */
export interface Ledger<S extends State = State> {
  /** A large level takes turns, so many rows in a tick. Each row knows how long it has waited. */
  rowsPerTick: number
  /** The rows that change too fast to wait. All of a wait is charged at the exposure of its end. */
  quickRows?(state: S): List<number>
  rowsOf(state: S): { count: number; settled: Uint8Array; balancedAt: Float64Array }
  /** Puts a row where `soak` would end if this weather went on. */
  settle(state: S, row: number): void
  soak(state: S, row: number, hours: number): void
}

export function writeWetness(rows: WetRows, row: number, wet: Wetness): void {
  rows.waterMm[row] = wet.waterMm
  rows.soakedMm[row] = wet.soakedMm
  rows.pooledMm[row] = wet.pooledMm
  rows.snowMm[row] = wet.snowMm
  rows.iceMm[row] = wet.iceMm
}

export function preview<S extends State>(state: S, ledger: Ledger<S>): void {
  const { count, settled } = ledger.rowsOf(state)
  for (let row = 0; row < count; row++) if (!settled[row]) ledger.settle(state, row)
}

function catchUp<S extends State>(state: S, ledger: Ledger<S>, row: number): void {
  const { worldSeconds } = state.clock
  const { settled, balancedAt } = ledger.rowsOf(state)
  if (!settled[row]) return
  ledger.soak(state, row, (worldSeconds - balancedAt[row]) / 3600)
  balancedAt[row] = worldSeconds
}

export function takeTurns<S extends State>(state: S, ledger: Ledger<S>): void {
  const { tick, worldSeconds } = state.clock
  const { count, settled, balancedAt } = ledger.rowsOf(state)
  const stride = Math.max(1, Math.ceil(count / ledger.rowsPerTick))
  const first = tick % stride
  for (let row = first; row < count; row += stride) catchUp(state, ledger, row)
  const quick = stride > 1 && ledger.quickRows?.(state)
  for (let i = 0; quick && i < quick.count; i++)
    if (quick.items[i] % stride !== first) catchUp(state, ledger, quick.items[i])
  if (!state.stage.hasNewRows) return
  for (let row = 0; row < count; row++) {
    if (settled[row]) continue
    ledger.settle(state, row)
    settled[row] = 1
    balancedAt[row] = worldSeconds
  }
}
