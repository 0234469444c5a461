import { Print } from '../components/print'
import { driftGainAt } from '../queries/drifts'
import type { SnowState } from '../state/features'
import type { Manifest } from '../state/kit'
import { freeze, stirFlakes } from '../systems/tick/snow/flakes'
import { pressSnow } from '../systems/tick/snow/prints'

/** Flakes, drifts and footprints. How much snow lies is part of the base's water balance. */
export const snow: Manifest<SnowState> = {
  name: 'snow',
  rank: 1,
  pools: [Print],
  hooks: { dropBorn: freeze, beforeDropsMove: stirFlakes, afterDropsMove: pressSnow, snowGain: driftGainAt },
}
