import { RainBox } from '../components/drop'
import { checkKeys, checkValue, checked } from '../ecs/check'
import type { State } from '../state/state'
import { loopOf, worldAround } from '../world'
import { readSnapshot } from '../world/snapshot/read'
import type { World } from '../world/types'

export interface RestoreOptions {
  /** A world to overwrite, which keeps its listeners, systems and renderers. */
  into?: World
  /** This machine's own drop budget. It changes `hash('all')`, and never `hash()`. */
  maxDrops?: number
}

export function worldFor(state: State, into: World | undefined): World {
  if (into === undefined) return worldAround(state)
  const loop = loopOf(into)
  loop.replaceState(state)
  loop.pilot = undefined
  return into
}

/** Makes a world from `world.snapshot()`. Stepping it on equals never having stopped. */
export function restoreWorld(bytes: Uint8Array | ArrayBuffer, options: RestoreOptions = {}): World {
  const maxDrops = checked((faults) => {
    const { maxDrops } = checkKeys(options, ['into', 'maxDrops'], '', faults)
    return maxDrops === undefined ? undefined : checkValue(RainBox.fields.maxDrops, maxDrops, 'maxDrops', faults)
  })
  return worldFor(readSnapshot(bytes, maxDrops), options.into)
}
