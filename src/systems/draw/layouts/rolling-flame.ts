import { defineLayout } from '../../../gpu/layout'

/** An effect's flame, on an upright square. */
export const ROLLING_FLAME = defineLayout(
  'flame',
  {
    bed: 3, // the middle of its base
    side: 1, // of the square
    color: 3,
    brightness: 1,
    halfWidth: 1, // as a share of the side
    height: 1, // likewise
    fuel: 1, // how well it is fed, from 0 to 1
    lean: 1,
    lag: 1, // the seconds by which its fluid is behind the picture
    phase: 1, // its age, in the times that its gas takes to rise
    seed: 1,
    soot: 1, // how much is left to show
  },
  { carried: ['side', 'color', 'halfWidth', 'lag'] },
)
