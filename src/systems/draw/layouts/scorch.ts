import { defineLayout } from '../../../gpu/layout'

/** A ball within which floors, and perhaps a wall, are sooted. */
export const SCORCH = defineLayout(
  'scorch',
  { center: 3, radius: 1, opacity: 1, heat: 1, seed: 1, marksWalls: 1 },
  { carried: ['center', 'opacity'] },
)
