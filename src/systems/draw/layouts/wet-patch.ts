import { defineLayout } from '../../../gpu/layout'

/** The ground under a shelter. */
export const WET_PATCH = defineLayout(
  'patch',
  {
    bounds: 4, // x, z, half width, half length
    gloss: 1,
    darkening: 1,
    pooled: 1, // its share in puddles
    softness: 1, // of its edge; negative if it is round
  },
  { carried: ['bounds', 'gloss'] },
)
