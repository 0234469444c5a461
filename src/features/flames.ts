import { checkFrame } from '../commands/flames'
import { Flame } from '../components/flame'
import { flameLevel, moveIntoFlame } from '../queries/flames'
import type { FlameState } from '../state/features'
import type { Manifest } from '../state/kit'
import { douseFlames } from '../systems/tick/flames'

/** The flames of candles and torches. */
export const flames: Manifest<FlameState> = {
  name: 'flames',
  rank: 6,
  components: [Flame],
  hooks: { checkPatch: checkFrame, placeLight: moveIntoFlame, lightLevel: flameLevel, soak: douseFlames },
}
