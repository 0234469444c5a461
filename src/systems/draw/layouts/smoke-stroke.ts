import { defineLayout } from '../../../gpu/layout'

/** The line that a source of smoke, or a body that pushes it, moved along in one tick. */
export const STROKE = defineLayout(
  'stroke',
  {
    from: 2,
    to: 2,
    z: 1,
    radius: 1,
    isBody: 1,
    seconds: 1, // its time, wrapped
    color: 3,
    density: 1,
    velocity: 2,
    pressure: 1,
  },
  { carried: ['isBody'] },
)
