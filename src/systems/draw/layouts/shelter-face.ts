import { defineLayout } from '../../../gpu/layout'

/** A face of a shelter: its middle, and half of each side as a vector. */
export const SHELTER_FACE = defineLayout(
  'face',
  { center: 3, domeHeight: 1, halfU: 3, halfV: 3 },
  { carried: ['domeHeight'] },
)
