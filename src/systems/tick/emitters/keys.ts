// Each emitter's short history. Its last key is the present, and is written anew in each tick.
import { KEYS_IN_BLOCK } from '../../../components/emitter'
import { rowOf } from '../../../ecs/entities'
import { addRow } from '../../../ecs/table'
import type { EmitterState } from '../../../state/features'

export function firstKey({ tables: { emitter } }: EmitterState, row: number): number {
  return (emitter.block[row] - 1) * KEYS_IN_BLOCK
}

export function lastKey(state: EmitterState, row: number): number {
  return firstKey(state, row) + state.tables.emitter.keys[row] - 1
}

function copyKeys({ pools: { emitterKey } }: EmitterState, to: number, from: number, count: number): void {
  for (let i = 0; i < emitterKey.columns.length; i++) emitterKey.columns[i].copyWithin(to, from, from + count)
}

export function addBlock({ tables: { emitter }, pools: { emitterKey } }: EmitterState, row: number): void {
  for (let i = 0; i < KEYS_IN_BLOCK; i++) addRow(emitterKey)
  emitter.block[row] = emitterKey.count / KEYS_IN_BLOCK
  emitter.keys[row] = 1
  emitterKey.emitter[emitterKey.count - KEYS_IN_BLOCK] = emitter.entity[row]
}

/** Frees the blocks of emitters that have gone. The last block takes each one's place. */
export function sweepBlocks(state: EmitterState): void {
  const { emitter } = state.tables
  const { emitterKey } = state.pools
  const { block, count } = emitter
  let owned = 0
  for (let row = 0; row < count; row++) if (block[row] > 0) owned += KEYS_IN_BLOCK
  if (owned === emitterKey.count) return
  for (let first = emitterKey.count - KEYS_IN_BLOCK; first >= 0; first -= KEYS_IN_BLOCK) {
    const owner = rowOf(emitter, emitterKey.emitter[first])
    if (owner >= 0 && firstKey(state, owner) === first) continue
    emitterKey.count -= KEYS_IN_BLOCK
    if (first === emitterKey.count) continue
    copyKeys(state, first, emitterKey.count, KEYS_IN_BLOCK)
    emitter.block[rowOf(emitter, emitterKey.emitter[first])] = first / KEYS_IN_BLOCK + 1
  }
}

/** One that no particle needs; or else the one that is closest between its neighbours, and starts no event if it can. */
function leastNeeded(state: EmitterState, row: number): number {
  const { seconds, events } = state.pools.emitterKey
  const first = firstKey(state, row)
  const last = lastKey(state, row)
  const life = state.tables.emitter.life[row]
  if (seconds[first + 1] < seconds[last] - 1.1 * life) return first
  let least = first
  let leastSpan = Infinity
  for (let key = first + 1; key < last; key++) {
    const span = seconds[key + 1] - seconds[key - 1] + (events[key] > events[key - 1] ? life : 0)
    if (span < leastSpan) least = key
    leastSpan = Math.min(span, leastSpan)
  }
  return least
}

/** Moves the later keys down by one, where they differ in their sums alone. */
function shiftSums({ pools: { emitterKey } }: EmitterState, dropped: number, last: number): void {
  const { seconds, emitted, driftX, driftZ } = emitterKey
  for (let key = dropped; key < last; key++) {
    seconds[key] = seconds[key + 1]
    emitted[key] = emitted[key + 1]
    driftX[key] = driftX[key + 1]
    driftZ[key] = driftZ[key + 1]
  }
}

/** Keeps the present as it is, and returns a copy that takes its place. Give `steadySince` for a steady row. */
export function pushKey(state: EmitterState, row: number, steadySince?: Float64Array): number {
  const { keys } = state.tables.emitter
  const last = lastKey(state, row)
  if (keys[row] === KEYS_IN_BLOCK) {
    // The later keys move down, which leaves the present in the last two.
    const dropped = leastNeeded(state, row)
    if (steadySince && state.pools.emitterKey.seconds[dropped] >= steadySince[row]) shiftSums(state, dropped, last)
    else copyKeys(state, dropped, dropped + 1, last - dropped)
    return last
  }
  copyKeys(state, last + 1, last, 1)
  keys[row]++
  return last + 1
}
