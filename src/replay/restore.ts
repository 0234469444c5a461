import { lacks } from '../commands/lacking'
import { RainBox } from '../components/drop'
import { checkKeys, checkValue, checked } from '../ecs/check'
import { flag } from '../ecs/fields'
import { fail, quote } from '../errors'
import { assemble, checkFeatures } from '../features/assemble'
import type { Kit, Manifest } from '../state/kit'
import { type State, createState } from '../state/state'
import type { FeatureOptions } from '../world/feature-types'
import { loopOf, stateOf, worldAround } from '../world/surface'
import { openSnapshot } from '../world/snapshot/open'
import { rollBack } from '../world/snapshot/rollback'
import type { World } from '../world/types'

export interface RestoreOptions {
  /** A world to overwrite, which keeps its features, listeners, systems and renderers. */
  into?: World
  /** This machine's own drop budget. It changes `hash('all')`, and never `hash()`. */
  maxDrops?: number
  /**
   * For rollback: `into` keeps its camera, claims and drops. Until it is back at the tick that it had reached, only
   * shared systems run.
   */
  keepLocal?: boolean
}

const KEEP_LOCAL = flag('The world keeps its local state.')

/** The world that `overwrite` makes of `into`, or of an empty state. */
export function worldFor(kit: Kit, into: World | undefined, overwrite: (state: State) => void): World {
  if (into === undefined) {
    const state = createState(kit, '')
    overwrite(state)
    return worldAround(state)
  }
  const loop = loopOf(into)
  loop.restore(overwrite)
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
  checked((faults) => {
    const { maxDrops, keepLocal } = checkKeys(options, ['into', 'maxDrops', 'keepLocal', 'features'], '', faults)
    if (maxDrops !== undefined) checkValue(RainBox.fields.maxDrops, maxDrops, 'maxDrops', faults)
    if (keepLocal !== undefined) checkValue(KEEP_LOCAL, keepLocal, 'keepLocal', faults)
  })
  const { features, into, maxDrops, keepLocal } = options
  if (keepLocal && into === undefined)
    fail('bad-value', 'keepLocal', 'needs `into`: the world whose local state is kept.')
  if (keepLocal && maxDrops !== undefined)
    fail('conflict', 'maxDrops', 'starts the rain afresh, and `keepLocal` keeps it. Give one of the two.')
  return worldFor(kitFor(builtIn, features, into), into, (state) =>
    keepLocal ? rollBack(state, bytes) : openSnapshot(state, bytes, maxDrops),
  )
}
