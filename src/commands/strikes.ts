import { StrikeOrder } from '../components/strike'
import { addRow } from '../ecs/table'
import { fail, joinPath } from '../errors'
import type { LightningState } from '../state/features'
import type { Verbs } from '../state/kit'

/** Far more than a sky can show. */
const MOST_STRIKES = 256

export const LIGHTNING_VERBS: Verbs<LightningState> = {
  strike: {
    value: StrikeOrder,
    fit({ state, waiting }, _, __, path) {
      if (state.pools.strike.count + waiting.filter((command) => 'strike' in command).length < MOST_STRIKES) return
      fail('too-large', joinPath(path, 'strike'), `there can be ${MOST_STRIKES} strikes in two seconds at most.`)
    },
    apply({ pools: { strike } }, { strike: { x, z, reachesGround } }) {
      const row = addRow(strike)
      strike.x[row] = x ?? strike.x[row]
      strike.z[row] = z ?? strike.z[row]
      strike.reachesGround[row] = Number(reachesGround ?? true)
    },
  },
}
