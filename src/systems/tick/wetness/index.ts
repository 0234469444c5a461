// The water balance. It follows from the rain rate and never from single drops, so every machine agrees on it.
import { callAll } from '../../../state/kit'
import type { State } from '../../../state/state'
import { CELLS, dropSettledCells, growCells } from './cells'
import { noteLayingWind } from './laying-wind'
import { PATCHES } from './patches'
import { SURFACES } from './surfaces'
import { type Ledger, preview, takeTurns } from './turns'
import { WATERS } from './waters'

/** Cells start from the open ground, and patches from the cells. */
const LEDGERS: Ledger[] = [SURFACES, CELLS, PATCHES, WATERS]

export function wetness(state: State): void {
  for (let i = 0; i < LEDGERS.length; i++) {
    if (LEDGERS[i] === CELLS) growCells(state)
    takeTurns(state, LEDGERS[i])
  }
  dropSettledCells(state)
  noteLayingWind(state)
  callAll(state.kit.hooks.soak, state)
  state.stage.hasNewRows = false
}

/** Shows, before their first tick, the water that new things will start with. */
export function previewWetness(state: State): void {
  if (!state.stage.hasNewRows) return
  if (state.clock.tick === 0) growCells(state)
  for (let i = 0; i < LEDGERS.length; i++) preview(state, LEDGERS[i])
  if (state.clock.tick === 0) noteLayingWind(state)
  callAll(state.kit.hooks.previewSoak, state)
}
