import { lacks } from '../commands/lacking'
import { RainBox } from '../components/drop'
import { checkKeys, checkValue, checked } from '../ecs/check'
import { fail, quote } from '../errors'
import { assemble, checkFeatures } from '../features/assemble'
import type { Kit, Manifest } from '../state/kit'
import type { State } from '../state/state'
import type { FeatureOptions } from '../world/feature-types'
import { loopOf, stateOf, worldAround } from '../world/surface'
import { readSnapshot } from '../world/snapshot/read'
import type { World } from '../world/types'

export interface RestoreOptions {
  /** A world to overwrite, which keeps its features, listeners, systems and renderers. */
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

/** The kit for a world that is made from a file. One that is overwritten keeps its own, which must have all that is given. */
export function kitFor(builtIn: readonly Manifest[], features: unknown, into: World | undefined): Kit {
  if (into === undefined) return assemble(builtIn, features)
  const { kit } = stateOf(into)
  const extra = checkFeatures(features).find(({ name }) => lacks(kit, name))
  if (extra)
    fail('conflict', 'into', `this world was made without the feature ${quote(extra.name)}, and cannot gain it.`)
  return kit
}

export function restore(
  builtIn: readonly Manifest[],
  bytes: unknown,
  options: RestoreOptions & FeatureOptions = {},
): World {
  const maxDrops = checked((faults) => {
    const { maxDrops } = checkKeys(options, ['into', 'maxDrops', 'features'], '', faults)
    return maxDrops === undefined ? undefined : checkValue(RainBox.fields.maxDrops, maxDrops, 'maxDrops', faults)
  })
  const { features, into } = options
  return worldFor(readSnapshot(kitFor(builtIn, features, into), bytes, maxDrops).state, into)
}
