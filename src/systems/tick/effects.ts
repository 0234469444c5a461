import { ageOf } from '../../commands/effects'
import { recipeAt } from '../../commands/recipes'
import { removeRowInOrder } from '../../ecs/table'
import type { EffectState } from '../../state/features'

/** Forgets the effects of which nothing is left. */
export function forgetEffects(state: EffectState): void {
  const { effect } = state.pools
  for (let row = effect.count - 1; row >= 0; row--)
    if (ageOf(state, row) >= recipeAt(effect, row).endSeconds(effect.seconds[row])) removeRowInOrder(effect, row)
}
