import { EFFECT_VERBS, checkEffects, effectCommands } from '../commands/effects'
import { Effect, EffectTally, Recipe } from '../components/effect'
import type { EffectState } from '../state/features'
import type { Manifest } from '../state/kit'
import { forgetEffects } from '../systems/tick/effects'

/** Explosions, impacts and bonfires, played from recipes. */
export const effects: Manifest<EffectState> = {
  name: 'effects',
  rank: 8,
  singletons: [EffectTally],
  pools: [Recipe, Effect],
  verbs: EFFECT_VERBS,
  systems: [{ name: 'effects', run: forgetEffects }],
  hooks: { resume: effectCommands },
  checkRestored: checkEffects,
}
