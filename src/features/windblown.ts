import { AirBody, Litter } from '../components/air-body'
import { Foliage, Sway } from '../components/foliage'
import type { WindblownState } from '../state/features'
import type { Manifest } from '../state/kit'
import { airBodies } from '../systems/tick/air-bodies'
import { blownReach } from '../systems/tick/air-bodies/reach'

/** Leaves, paper and dust that the wind carries, and plants that it bends. */
export const windblown: Manifest<WindblownState> = {
  name: 'windblown',
  rank: 4,
  components: [AirBody, Foliage],
  singletons: [Sway],
  pools: [Litter],
  systems: [{ name: 'airBodies', run: airBodies }],
  hooks: { spriteReach: blownReach },
}
