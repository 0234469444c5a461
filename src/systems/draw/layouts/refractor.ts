import { defineLayout } from '../../../gpu/layout'

/** An upright quad of heat haze, or a shock wave. */
export const REFRACTOR = defineLayout(
  'refractor',
  {
    center: 3,
    skew: 1, // how far its top is blown from its middle
    halfSize: 2,
    shift: 1, // the most that it moves the picture, in metres
    shell: 1, // a wave's thickness over its radius; 0 for haze
  },
  { carried: ['shift'] },
)
