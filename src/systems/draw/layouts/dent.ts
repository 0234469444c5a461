import { defineLayout } from '../../../gpu/layout'

/** A push on a wave field. `water` is the index of its water, and `center` is measured from that one's. */
export const DENT = defineLayout('dent', { center: 2, depthMm: 1, radius: 1, water: 1 }, { carried: ['depthMm'] })
