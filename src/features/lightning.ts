import { LIGHTNING_VERBS } from '../commands/strikes'
import type { StrikePatch } from '../commands/types'
import { Strike, Thunder } from '../components/strike'
import type { LightningState } from '../state/features'
import type { Manifest } from '../state/kit'
import { rehearseStrikes, strikeLightning } from '../systems/tick/lightning'

export type LightningCommand = { strike: StrikePatch }

/** Strikes and their thunder, by command or out of a storm. */
export const lightning: Manifest<LightningState> = {
  name: 'lightning',
  rank: 2,
  pools: [Strike, Thunder],
  verbs: LIGHTNING_VERBS,
  systems: [{ name: 'lightning', run: strikeLightning }],
  hooks: { rehearse: rehearseStrikes },
}
