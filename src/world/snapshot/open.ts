// Makes a state that of a snapshot.
import type { Scope } from '../../state/hash'
import { type State, createTraces } from '../../state/state'
import { openScene, refresh } from '../../systems/tick/schedule'
import { buildView } from '../../systems/tick/stage-build/view'
import { readSnapshot } from './read'
import { relink } from './relink'

/** With `maxDrops`, the rain starts afresh at that budget. Returns how much the file's world has in common with this one. */
export function openSnapshot(state: State, bytes: unknown, maxDrops?: number): Scope {
  const { draft, scope, hasLocalState } = readSnapshot(state, bytes)
  relink(state, Object.assign(draft, createTraces(state.kit)))
  for (const capsule of state.stage.capsules.byHandle.values())
    Object.assign(capsule, { isWading: false, stirredInTick: -1 })
  maxDrops ??= state.rainBox.maxDrops
  const isWhole = hasLocalState && maxDrops === state.rainBox.maxDrops
  state.rainBox.maxDrops = maxDrops
  refresh(state)
  if (isWhole) {
    buildView(state)
  } else {
    state.pools.droplet.count = 0
    openScene(state)
  }
  return scope
}
