// A restore that keeps local state. That state belongs to the tick which the world had reached, so it waits there.
import type { Component } from '../../ecs/fields'
import type { State } from '../../state/state'
import { openScene, refresh } from '../../systems/tick/schedule'
import { KeptState, isCopiedPool } from './kept-state'
import { readSnapshot } from './read'
import { relink } from './relink'

/** Puts the state's own members in the draft's place, so that the restore passes them by. */
function spareLocalState(state: State, draft: State): void {
  const { singletons, pools } = state.kit
  const standing = (components: readonly Component[]): string[] =>
    components.filter(({ name, scope }) => scope === 'local' && !isCopiedPool(name)).map(({ name }) => name)
  for (const name of standing(Object.values(singletons))) Reflect.set(draft, name, Reflect.get(state, name))
  for (const name of standing(pools)) Reflect.set(draft.pools, name, Reflect.get(state.pools, name))
  draft.random.rainSim = state.random.rainSim
}

/** Gives a state a snapshot's shared state, and leaves it its own local state. */
export function rollBack(state: State, bytes: unknown): void {
  refresh(state)
  const { draft } = readSnapshot(state, bytes)
  // A rollback inside another has the same tick to come back to.
  const kept = (draft.rollback = (state.rollback as KeptState | undefined) ?? new KeptState(state))
  spareLocalState(state, draft)
  relink(state, draft)
  if (state.clock.tick < kept.tick) kept.putBack(state)
  else kept.end(state)
  refresh(state)
  // A world that has not yet run has no rain to keep.
  if (kept.tick === 0) openScene(state)
}
