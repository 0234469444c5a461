import { defineLayout } from '../../../gpu/layout'

/** A capsule or a block that casts shadows. Most are rejected by their position and reach alone. */
export const CASTER = defineLayout(
  'caster',
  {
    position: 3,
    reach: 1, // its bounding radius, seen from above
    shape: 2, // of a capsule, its axis; of a block, its half length, and its first edge's texel times 32 plus their number
    tag: 1, // of its own sprite
    ownerTag: 1, // of its parent's
  },
  { restFrom: 'shape', hasOffset: true },
)
