import { EFFECT_VERBS, checkEffects, effectCommands } from '../commands/effects'
import type { EffectOptions } from '../commands/types'
import { Effect, EffectTally, Recipe } from '../components/effect'
import type { EffectRecipe } from '../components/effect-layers'
import type { EffectState } from '../state/features'
import type { Manifest } from '../state/kit'
import { forgetEffects } from '../systems/tick/effects'

export type EffectsCommand =
  { defineEffect: string; recipe: EffectRecipe } | ({ playEffect: string } & EffectOptions) | { stopEffect: string }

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
