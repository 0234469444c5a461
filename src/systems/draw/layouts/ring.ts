import { defineLayout } from '../../../gpu/layout'

/** The rings from one push on a water with no wave field. `water` is that one's index. */
export const RING = defineLayout(
  'ring',
  { center: 2, depthMm: 1, wavelength: 1, water: 1, age: 1 },
  { carried: ['center', 'age'] },
)
