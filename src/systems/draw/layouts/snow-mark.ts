import { defineLayout } from '../../../gpu/layout'

/** What changes the depth of lying snow: a drift, the patch under a shelter, or a footprint. */
export const SNOW_MARK = defineLayout(
  'mark',
  {
    bounds: 4, // x, z and two half sizes; a drift's are along and across the wind
    wind: 2, // of a drift, its direction
    height: 1, // of a drift's obstacle
    strength: 1, // of a drift
    depth: 'height', // of a patch
    softness: 'strength', // of a patch's edge; negative if it is round
  },
  { carried: ['bounds', 'wind'] },
)
