import { Fog } from '../components/fog'
import { fail, joinPath } from '../errors'
import { MOST_BANKS } from '../physics/fog'
import { bankDepth, withBanks } from '../queries/fog'
import { Banks } from '../state/banks'
import type { FogState } from '../state/features'
import type { Manifest } from '../state/kit'
import { stageFog } from '../systems/tick/fog'

/** Banks of fog. Haze that is the same everywhere is the base's. */
export const fog: Manifest<FogState> = {
  name: 'fog',
  rank: 3,
  components: [Fog],
  caches: () => ({ banks: new Banks() }),
  hooks: {
    checkPatch(roster, handle, patch, path) {
      if (!patch.fog || roster.has(handle, 'fog') || roster.ownersOf('fog').length < MOST_BANKS) return
      const message = `a world has at most ${MOST_BANKS} banks of fog. Move one, or despawn one.`
      fail('too-large', joinPath(path, 'fog'), message)
    },
    stage: stageFog,
    extinction: withBanks,
    opticalDepth: bankDepth,
  },
}
