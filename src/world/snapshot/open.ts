// Brings the tables that a snapshot gave to life.
import { type State, createState } from '../../state/state'
import { openScene, refresh } from '../../systems/tick/schedule'
import { buildView } from '../../systems/tick/stage-build/view'
import type { Contents } from './read'
import { relink } from './relink'

/** It takes over the stage of `before`, which is spent. With `maxDrops`, the rain starts afresh at that budget. */
export function openSnapshot(
  { state, hasLocalState }: Contents,
  before = createState(state.kit, ''),
  maxDrops = state.rainBox.maxDrops,
): State {
  relink(state, before)
  for (const capsule of state.stage.capsules.byHandle.values())
    Object.assign(capsule, { isWading: false, stirredInTick: -1 })
  const isWhole = hasLocalState && maxDrops === state.rainBox.maxDrops
  state.rainBox.maxDrops = maxDrops
  refresh(state)
  if (isWhole) {
    buildView(state)
  } else {
    state.pools.droplet.count = 0
    openScene(state)
  }
  return state
}
