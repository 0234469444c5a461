import { defineLayout } from '../../../gpu/layout'

/** The level ground (all zeros), a stretch of uneven ground, or a roof. */
export const FLOOR = defineLayout(
  'floor',
  {
    bounds: 4, // least x and z, then greatest
    plane: 3, // its height at x = z = 0, and its slopes along x and z
    kind: 1, // one of FLOOR_*
    color: 3, // of a roof
    rain: 1, // on a roof
    wetness: 4, // of a roof: gloss, darkening, share in puddles and dry roughness, as in u_groundWet
    slopeRamp: 'wetness', // of a stretch: the x of its ends, and the slopes that it is shaded by there
  },
  { carried: ['plane', 'color', 'wetness'] },
)
